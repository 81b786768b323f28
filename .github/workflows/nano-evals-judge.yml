# Grades each nightly run with the local judge. It is skipped until the repository variable NANO_EVALS_JUDGE is 1.
# NANO_EVALS_JUDGE_RUNNER is the label of a runner where Ollama serves the judge's model; by default, the nightly's.
# Every step may fail without failing the job, because the judge never decides a build.
name: nano-evals judge

on:
  workflow_run:
    workflows: [nano-evals nightly]
    types: [completed]

permissions:
  contents: read
  actions: read # to download the nightly's log

defaults:
  run:
    shell: bash
    working-directory: .

jobs:
  judge:
    # A pull request can bring a workflow with the nightly's name, so the event that started it is checked too.
    if: >-
      vars.NANO_EVALS_JUDGE == '1' &&
      contains(fromJSON('["schedule", "workflow_dispatch"]'), github.event.workflow_run.event) &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ${{ vars.NANO_EVALS_JUDGE_RUNNER || vars.NANO_EVALS_RUNNER }}
    continue-on-error: true
    steps:
      - uses: actions/checkout@v6
        continue-on-error: true
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        continue-on-error: true
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
        continue-on-error: true
      - uses: actions/download-artifact@v8
        continue-on-error: true
        with:
          name: run-log
          path: ./.nano-evals/runs
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - run: npx --no-install nano-evals judge
        continue-on-error: true
        timeout-minutes: 300
      - name: Write the report
        continue-on-error: true
        run: |
          npx --no-install nano-evals report --format markdown >> "$GITHUB_STEP_SUMMARY"
          npx --no-install nano-evals report --out "$RUNNER_TEMP/report.html"
      - uses: actions/upload-artifact@v7
        continue-on-error: true
        with:
          path: ${{ runner.temp }}/report.html
          archive: false
          retention-days: 30
