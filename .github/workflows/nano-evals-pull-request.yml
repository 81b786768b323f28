# Lints the golden set and runs the rule tier on the mock. No model answers, so this tests your code and your checks,
# not your prompts. It needs no secret and no runner of yours, which makes it safe for pull requests from forks.
name: nano-evals pull request

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash
    working-directory: .

jobs:
  mock:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - id: install
        run: npm ci
      - run: npx --no-install nano-evals lint
      # The thresholds are those of evals/gates.yaml, and 90% for a feature that has none.
      - id: run
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: npx --no-install nano-evals run --profile mock
      - id: report
        name: Write the report
        if: ${{ !cancelled() && steps.run.outcome != 'skipped' }}
        run: |
          npx --no-install nano-evals report --format markdown >> "$GITHUB_STEP_SUMMARY"
          npx --no-install nano-evals report --out "$RUNNER_TEMP/report.html"
      - if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          path: ${{ runner.temp }}/report.html
          archive: false
          retention-days: 14
