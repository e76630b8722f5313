# For a team with no MLflow server: the baseline is kept in GitLab's cache.
# Merge into .gitlab-ci.yml, and change the lines that start your system.
# The CI/CD variable RAGAS_DAGSTER tells the installer where ragas-dagster is: a pinned git+https:// address, or a wheel.
# In ragas.yaml, set `gate: {rules_from: baseline}`, so that a merge request cannot pass by loosening the rules.
rag-quality-gate:
  image: python:3.12
  timeout: 1h
  resource_group: ragas-$CI_COMMIT_REF_SLUG
  rules:
    # Of the gates, only the default branch saves, so that every merge request restores its latest state.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      variables:
        STATE_POLICY: pull-push
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    STATE_POLICY: pull
    GIT_DEPTH: "0"
    PORT: "8000"
    HF_HOME: $CI_PROJECT_DIR/.cache/huggingface
    UV_CACHE_DIR: $CI_PROJECT_DIR/.cache/uv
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
        echo "The cache holds no baseline. Run a pipeline on $CI_DEFAULT_BRANCH first." >&2
        exit 2
      fi
  script:
    - |
      ragas-dagster run --evaluation "ci-$CI_JOB_ID" \
        --report results/report.html --junit results/junit.xml --markdown results/summary.md
  artifacts:
    when: always
    expose_as: RAG evaluation
    paths: [results/]
    reports:
      junit: results/junit.xml

# A reviewer starts this job, with the variable WHY, to accept a drop or looser rules. Then retry the gate.
rag-accept:
  extends: rag-quality-gate
  needs: []
  # It saves the cache, so it takes turns with the default branch.
  resource_group: ragas-$CI_DEFAULT_BRANCH
  # Protect this environment to say who may accept.
  environment: rag-acceptance
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH || $CI_PIPELINE_SOURCE == "merge_request_event"
      when: manual
      allow_failure: true
  variables:
    STATE_POLICY: pull-push
  script:
    - ': "${WHY:?Start this job with the variable WHY, which says why the result is acceptable}"'
    - ragas-dagster run --evaluation "ci-$CI_JOB_ID" --report results/report.html --markdown results/summary.md || true
    - ragas-dagster accept "ci-$CI_JOB_ID" --why "$WHY"
