# One image for every service of compose.yaml. It has not been built: see docs/deployment.md.
FROM python:3.11-slim

# git reads the commit under test. OpenCV, which OCR uses, needs the two libraries.
RUN apt-get update \
    && apt-get install -y --no-install-recommends git libgl1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/* \
    && git config --system --add safe.directory /project

COPY . /source
# The build of torch, in uv's words. For an NVIDIA GPU, name its CUDA version, such as cu130.
ARG TORCH_BACKEND=cpu
RUN pip install --no-cache-dir uv==0.13.15 \
    && uv pip install --system --no-cache --compile-bytecode --torch-backend "$TORCH_BACKEND" \
        --constraint /source/requirements.lock "/source[cluster]"

# The owner of the project's folder, so that the services can write to it.
ARG UID=1000
RUN useradd --uid "$UID" --non-unique --create-home ragas \
    && install --directory --owner ragas /dagster /evaluations /artifacts /home/ragas/.cache
COPY deploy/dagster.yaml /dagster/
USER ragas

ENV DAGSTER_HOME=/dagster RAGAS_PROJECT=/project DAGSTER_DISABLE_TELEMETRY=1 MLFLOW_DISABLE_TELEMETRY=true
WORKDIR /project
CMD ["ragas-dagster", "--help"]
