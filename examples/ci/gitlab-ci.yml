# Merge into .gitlab-ci.yml, and change the lines that start your system.
# The CI/CD variable RAGAS_DAGSTER tells pip where ragas-dagster is: a pinned git+https:// address, or a wheel.
rag-quality-gate:
  image: python:3.12
  timeout: 1h
  rules:
    # Only the default branch saves, so that every merge request restores its latest state.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      variables:
        STATE_POLICY: pull-push
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    STATE_POLICY: pull
    GIT_DEPTH: "0"
    PORT: "8000"
    HF_HOME: $CI_PROJECT_DIR/.cache/huggingface
    PIP_CACHE_DIR: $CI_PROJECT_DIR/.cache/pip
  cache:
    - key: ragas-state
      paths: [.ragas/cache, .ragas/evaluations]
      policy: $STATE_POLICY
      when: always
      # Without this, a protected branch shares no cache with merge requests.
      unprotect: true
    - key: ragas-downloads
      paths: [.cache]
      when: always
  before_script:
    - pip install --requirement requirements.txt "$RAGAS_DAGSTER"
  script:
    - mkdir -p results
    - nohup python server.py > results/server.log 2>&1 &
    - curl --silent --show-error --fail --retry 30 --retry-delay 2 --retry-connrefused "http://127.0.0.1:$PORT/version"
    # A merge request names its baseline, so that a lost cache is an error and not a pass on floors alone.
    - target="${CI_MERGE_REQUEST_TARGET_BRANCH_NAME:-}"
    - if [ -n "$target" ]; then git fetch origin "+$target:refs/remotes/origin/$target"; fi
    - >-
      ragas-dagster run --evaluation "ci-$CI_JOB_ID" ${target:+--baseline "origin/$target"}
      --junit results/junit.xml --markdown results/summary.md
  after_script:
    - cp ".ragas/evaluations/ci-$CI_JOB_ID/report.html" results/
  artifacts:
    when: always
    expose_as: RAG evaluation
    paths: [results/]
    reports:
      junit: results/junit.xml
