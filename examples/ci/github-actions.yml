# Copy to .github/workflows/, and change the step that starts your system.
# The repository variable RAGAS_DAGSTER tells pip where ragas-dagster is: a pinned git+https:// address, or a wheel.
name: RAG quality gate

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # GitHub drops a cache that is unused for a week, and the baseline is in it.
    - cron: "0 5 * * 1,4"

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
          fetch-depth: 0

      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip

      - name: Install
        env:
          RAGAS_DAGSTER: ${{ vars.RAGAS_DAGSTER }}
        run: pip install --requirement requirements.txt "$RAGAS_DAGSTER"

      - name: Keep the judge's models
        uses: actions/cache@v4
        with:
          path: ~/.cache/huggingface
          key: ragas-models-${{ hashFiles('ragas.yaml') }}
          restore-keys: ragas-models-

      - name: Restore the judgments and the baseline
        id: state
        uses: actions/cache/restore@v4
        with:
          path: |
            .ragas/cache
            .ragas/evaluations
          key: ragas-state-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ragas-state-

      - name: Start the system from this commit
        run: |
          mkdir -p results
          nohup python server.py > results/server.log 2>&1 &
          curl --silent --show-error --fail --retry 30 --retry-delay 2 --retry-connrefused "http://127.0.0.1:$PORT/version"

      # A pull request names its baseline, so that a lost cache is an error and not a pass on floors alone.
      - name: Evaluate
        run: |
          evaluation="ci-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          status=0
          ragas-dagster run --evaluation "$evaluation" ${GITHUB_BASE_REF:+--baseline "origin/$GITHUB_BASE_REF"} \
            --junit results/junit.xml --markdown results/summary.md || status=$?
          if [ -f results/summary.md ]; then
            cat results/summary.md >> "$GITHUB_STEP_SUMMARY"
            cp ".ragas/evaluations/$evaluation/report.html" results/
          fi
          exit "$status"

      - name: Comment on the pull request
        if: >-
          !cancelled() && hashFiles('results/summary.md') != ''
          && github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: gh pr comment "$NUMBER" --body-file results/summary.md --edit-last --create-if-none

      # Only main saves, so that every pull request restores main's latest state.
      - name: Save the judgments and the baseline
        if: ${{ !cancelled() && github.ref == 'refs/heads/main' }}
        uses: actions/cache/save@v4
        with:
          path: |
            .ragas/cache
            .ragas/evaluations
          key: ${{ steps.state.outputs.cache-primary-key }}

      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: rag-evaluation
          path: results
