# The baseline is kept on your MLflow server, so the job needs no cache.
# Copy to .github/workflows/, and change the step that starts your system.
# The repository variable RAGAS_DAGSTER tells the installer where ragas-dagster is: a pinned git+https:// address, or a wheel.
# In ragas.yaml, set `storage: {evaluations: mlflow}` and `gate: {rules_from: baseline}`.
# To accept a drop, a reviewer runs `ragas-dagster accept COMMIT --why TEXT` in any clone, and re-runs the job.
name: RAG quality gate

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: rag-gate-${{ github.ref }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      PORT: "8000"
    steps:
      - uses: actions/checkout@v4
        with:
          # GitHub's own merge commit is in no branch, so an acceptance of it would count for no later commit.
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0

      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Install
        env:
          RAGAS_DAGSTER: ${{ vars.RAGAS_DAGSTER }}
        # Without a GPU, uv takes the CPU build of torch.
        run: |
          pip install uv==0.13.15
          uv pip install --system --compile-bytecode --torch-backend auto --requirement requirements.txt "$RAGAS_DAGSTER"

      - name: Start the system from this commit
        run: |
          mkdir -p results
          nohup python server.py > results/server.log 2>&1 &
          curl --silent --show-error --fail --retry 30 --retry-delay 2 --retry-connrefused "http://127.0.0.1:$PORT/version"

      - name: Evaluate
        env:
          MLFLOW_TRACKING_URI: ${{ secrets.MLFLOW_TRACKING_URI }}
        run: |
          if [ -n "$GITHUB_BASE_REF" ] && [[ $(ragas-dagster history --json) == *'"evaluations": []'* ]]; then
            echo "MLflow holds no baseline. Check storage.evaluations, and re-run the latest job of main first." >&2
            exit 2
          fi
          status=0
          ragas-dagster run --evaluation "ci-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT" \
            --report results/report.html --junit results/junit.xml --markdown results/summary.md || status=$?
          if [ -f results/summary.md ]; then
            cat results/summary.md >> "$GITHUB_STEP_SUMMARY"
          elif [ -d .ragas/evaluations ]; then
            # The run was cut short, as when MLflow goes down. Its work must outlive the runner.
            tar --create --gzip --file results/unsent.tar.gz .ragas/evaluations .ragas/cache
          fi
          exit "$status"

      - name: Comment on the pull request
        if: >-
          !cancelled() && hashFiles('results/summary.md') != ''
          && github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        # All workflows comment as one bot, so this one finds its own comment by a mark.
        run: |
          mark='<!-- ragas-dagster -->'
          { echo "$mark"; cat results/summary.md; } > results/comment.md
          issues="repos/$GITHUB_REPOSITORY/issues"
          ids=$(gh api --paginate "$issues/$NUMBER/comments" \
            --jq ".[] | select(.user.login == \"github-actions[bot]\" and (.body | startswith(\"$mark\"))) | .id")
          if [ -n "$ids" ]; then
            gh api --method PATCH "$issues/comments/$(echo "$ids" | tail -n 1)" --field body=@results/comment.md
          else
            gh api --method POST "$issues/$NUMBER/comments" --field body=@results/comment.md
          fi

      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: rag-evaluation
          path: results
