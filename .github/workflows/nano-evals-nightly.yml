# Runs the golden set on Gemini Nano, in shards, and gates the whole against profiles/chrome.reference.json.
# It is skipped until the repository variable NANO_EVALS_RUNNER holds the label of your self-hosted runners.
# Never add a pull request trigger here: it would run a fork's code on your machines.
name: nano-evals nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}

defaults:
  run:
    shell: bash
    working-directory: .

jobs:
  shard:
    if: vars.NANO_EVALS_RUNNER != ''
    runs-on: [self-hosted, linux, "${{ vars.NANO_EVALS_RUNNER }}"]
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        # One for each runner. Fewer runners take the shards in turn.
        shard: [1, 2]
    env:
      NANO_EVALS_PRIVATE_DIR: ${{ vars.NANO_EVALS_PRIVATE_DIR }}
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - run: xvfb-run -a npx --no-install nano-evals run --profile chrome --shard "$SHARD"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: ./.nano-evals/runs
          include-hidden-files: true
          overwrite: true
          retention-days: 3

  gate:
    needs: shard
    if: ${{ !cancelled() && needs.shard.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
          merge-multiple: true
      # The rates of earlier nights, for the report's trend. They hold no input and no output.
      - uses: actions/cache/restore@v5
        with:
          path: ./.nano-evals/trend
          key: nano-evals-trend-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nano-evals-trend-
      - id: merge
        run: npx --no-install nano-evals merge "$RUNNER_TEMP/shards"
      - id: report
        name: Write the report
        if: ${{ !cancelled() && steps.merge.outcome != 'skipped' }}
        run: |
          npx --no-install nano-evals report --format markdown >> "$GITHUB_STEP_SUMMARY"
          npx --no-install nano-evals report --out "$RUNNER_TEMP/report.html"
      - if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          path: ${{ runner.temp }}/report.html
          archive: false
          retention-days: 30
      # For `nano-evals accept FILE`, and for the judge.
      - if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          name: run-log
          path: ./.nano-evals/runs
          include-hidden-files: true
          overwrite: true
          retention-days: 30
      - if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        uses: actions/cache/save@v5
        with:
          path: ./.nano-evals/trend
          key: nano-evals-trend-${{ github.run_id }}-${{ github.run_attempt }}
