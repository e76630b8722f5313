# For a team with no MLflow server: the baseline is kept in GitHub's cache.
# Copy to .github/workflows/, and change the step that starts your system.
# The repository variable RAGAS_DAGSTER tells the installer where ragas-dagster is: a pinned git+https:// address, or a wheel.
# In ragas.yaml, set `gate: {rules_from: baseline}`, so that a pull request cannot pass by loosening the rules.
name: RAG quality gate

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # GitHub drops a cache that is unused for a week, and the baseline is in it.
    - cron: "0 5 * * 1,4"
  # A reviewer starts this to accept a drop or looser rules. It must run from main, whose cache pull requests read.
  workflow_dispatch:
    inputs:
      branch:
        description: The branch to evaluate and accept
        required: true
        default: main
      why:
        description: Why its result is acceptable
        required: true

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
      - name: Refuse an acceptance that would not be saved
        if: github.event_name == 'workflow_dispatch' && github.ref != 'refs/heads/main'
        run: |
          echo "Choose main under 'Use workflow from', and name the branch in the input." >&2
          exit 2

      - uses: actions/checkout@v4
        with:
          ref: ${{ inputs.branch }}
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

      - name: Evaluate
        env:
          WHY: ${{ inputs.why }}
        run: |
          if [ -n "$GITHUB_BASE_REF" ] && [[ $(ragas-dagster history --json) == *'"evaluations": []'* ]]; then
            echo "The cache holds no baseline. Re-run the latest job of main first." >&2
            exit 2
          fi
          evaluation="ci-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          status=0
          ragas-dagster run --evaluation "$evaluation" \
            --report results/report.html --junit results/junit.xml --markdown results/summary.md || status=$?
          if [ -f results/summary.md ]; then
            cat results/summary.md >> "$GITHUB_STEP_SUMMARY"
          fi
          if [ -n "$WHY" ]; then
            ragas-dagster accept "$evaluation" --why "$WHY"
          else
            exit "$status"
          fi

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
