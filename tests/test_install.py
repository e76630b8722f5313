import subprocess
import sys


def test_torch_loads_after_the_libraries_that_bring_a_cxx_runtime_of_their_own():
    subprocess.run([sys.executable, "-c", "import pymupdf, pyarrow, onnxruntime, torch"], check=True)
