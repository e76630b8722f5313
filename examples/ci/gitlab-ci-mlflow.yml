# The baseline is kept on your MLflow server, so the job needs no cache.
# Merge into .gitlab-ci.yml, and change the lines that start your system.
# The CI/CD variable RAGAS_DAGSTER tells the installer where ragas-dagster is: a pinned git+https:// address, or a wheel.
# MLFLOW_TRACKING_URI names the server. Mask it, but do not protect it: merge requests need it too.
# In ragas.yaml, set `storage: {evaluations: mlflow}` and `gate: {rules_from: baseline}`.
# To accept a drop, a reviewer runs `ragas-dagster accept COMMIT --why TEXT` in any clone, and retries the job.
rag-quality-gate:
  image: python:3.12
  timeout: 1h
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH || $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
    PORT: "8000"
  before_script:
    # Without a GPU, uv takes the CPU build of torch.
    - |
      pip install uv==0.13.15
      uv pip install --system --compile-bytecode --torch-backend auto --requirement requirements.txt "$RAGAS_DAGSTER"
    - mkdir -p results
    - nohup python server.py > results/server.log 2>&1 &
    - curl --silent --show-error --fail --retry 30 --retry-delay 2 --retry-connrefused "http://127.0.0.1:$PORT/version"
    - git fetch origin "+$CI_DEFAULT_BRANCH:refs/remotes/origin/$CI_DEFAULT_BRANCH"
    - |
      if [ -n "$CI_MERGE_REQUEST_IID" ] && [[ $(ragas-dagster history --json) == *'"evaluations": []'* ]]; then
        echo "MLflow holds no baseline. Check storage.evaluations, and run a pipeline on $CI_DEFAULT_BRANCH first." >&2
        exit 2
      fi
  script:
    - |
      ragas-dagster run --evaluation "ci-$CI_JOB_ID" \
        --report results/report.html --junit results/junit.xml --markdown results/summary.md
  after_script:
    # If the run was cut short, as when MLflow goes down, its work must outlive the runner.
    - |
      if [ ! -f results/summary.md ] && [ -d .ragas/evaluations ]; then
        tar --create --gzip --file results/unsent.tar.gz .ragas/evaluations .ragas/cache
      fi
  artifacts:
    when: always
    expose_as: RAG evaluation
    paths: [results/]
    reports:
      junit: results/junit.xml
