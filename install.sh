#!/usr/bin/env bash
# Sets up .venv, for `make install`. With the argument `uv` it stops once .venv has that installer.
#
# PyPI's torch for Linux brings over 4 GB of libraries that only an NVIDIA GPU uses. TORCH names the build to take:
#   pypi         PyPI's: the default with such a GPU, and on other systems than Linux
#   conda-forge  a CPU build, in .venv/conda: the default elsewhere, if micromamba is installed
#   cpu          a CPU build from PyTorch's own index: the default without micromamba
# A default that cannot be had gives way to the next: conda-forge, cpu, pypi.
set -euo pipefail
cd "$(dirname "$0")"

python=${PYTHON:-python3}
wanted=${TORCH:-}
# The newest pair on conda-forge. The other builds take their versions from requirements.lock.
conda_packages=(pytorch-cpu=2.13.0 'torchvision=0.28.0=cpu*')

fail() {
  echo "$1" >&2
  exit 2
}

default_build() {
  if [ "$(uname)" != Linux ] || nvidia-smi --list-gpus >/dev/null 2>&1; then
    echo pypi
  elif command -v micromamba >/dev/null; then
    echo conda-forge
  else
    echo cpu
  fi
}

give_way_to() {
  [ -z "$wanted" ] || fail "TORCH=$wanted could not be installed, for the reason above."
  echo "The $build build of torch could not be installed. Trying the $1 build." >&2
  build=$1
}

# conda-forge's packages come last on the path, behind the pinned ones. Its torch needs its C++ runtime, which is loaded
# at the start: pymupdf, pyarrow and onnxruntime would load the system's older one.
# The headers and manuals of its libraries, and its copies of packages that .venv has, are never read.
create_on_conda() {
  local version
  version=$("$python" -c 'import sysconfig; print(sysconfig.get_python_version())')
  micromamba create --yes --quiet --no-pyc --prefix "$PWD/.venv/conda" --override-channels --channel conda-forge \
    "python=$version" "${conda_packages[@]}" &&
    find .venv/conda/include -mindepth 1 -maxdepth 1 ! -name 'python*' -exec rm -rf {} + &&
    rm -rf ".venv/conda/lib/python$version/site-packages/"{numpy,sympy,networkx,pip}* .venv/conda/share/{doc,man} &&
    .venv/conda/bin/python -m venv .venv &&
    printf '%s\n' "$PWD/.venv/conda/lib/python$version/site-packages" \
      'import ctypes, sys; sys.platform == "linux" and ctypes.CDLL(sys.base_prefix + "/lib/libstdc++.so.6")' \
      >".venv/lib/python$version/site-packages/conda.pth"
}

create() {
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "Python 3.11 or later is needed: make PYTHON=python3.12"
  rm -rf .venv/conda .venv/bin/python* # What an interrupted set-up left.
  if [ "$build" = conda-forge ] && ! create_on_conda; then
    rm -rf .venv/conda .venv/bin/python*
    give_way_to cpu
  fi
  [ "$build" = conda-forge ] || "$python" -m venv .venv
  echo "$build" >.venv/torch-build
  .venv/bin/python -m pip install --quiet uv==0.13.15
}

# Without compiled bytecode, imports are about six times slower.
install() {
  .venv/bin/uv pip install --quiet --python .venv --compile-bytecode --editable . "$@"
}

install_without_cuda() {
  grep -vE '^(cuda-|nvidia-|triton==)' requirements.lock | install --requirement - "$@"
}

[[ $wanted =~ ^(|pypi|conda-forge|cpu)$ ]] || fail "TORCH is pypi, conda-forge or cpu, not $wanted."
if [ -x .venv/bin/uv ]; then
  build=$(cat .venv/torch-build 2>/dev/null || echo pypi)
  [ "${wanted:-$build}" = "$build" ] || fail ".venv has the $build build of torch. Delete .venv to take TORCH=$wanted."
else
  build=${wanted:-$(default_build)}
  create
fi
[ "${1:-}" != uv ] || exit 0

if [ "$build" = conda-forge ]; then
  printf 'torch\ntorchvision\n' >.venv/conda/provided.txt
  install_without_cuda --excludes .venv/conda/provided.txt
elif [ "$build" = cpu ] && ! install_without_cuda --torch-backend cpu; then
  give_way_to pypi
fi
[ "$build" != pypi ] || install --requirement requirements.lock
echo "$build" >.venv/torch-build
.venv/bin/python -m compileall -q ragas_dagster
