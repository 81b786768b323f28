# Asks stable and beta Chrome for their version and their model's. When either is new, runs the golden set there and
# publishes its comparison with profiles/chrome.reference.json. The runner's package manager keeps Chrome up to date.
# It is skipped until the repository variable NANO_EVALS_RUNNER holds the label of your self-hosted runners.
# Never add a pull request trigger here: it would run a fork's code on your machines.
name: nano-evals Chrome release

on:
  schedule:
    - cron: "43 */6 * * *"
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
  release:
    if: vars.NANO_EVALS_RUNNER != ''
    runs-on: [self-hosted, linux, "${{ vars.NANO_EVALS_RUNNER }}"]
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        profile: [chrome, chrome-beta]
    env:
      NANO_EVALS_PRIVATE_DIR: ${{ vars.NANO_EVALS_PRIVATE_DIR }}
      PROFILE: ${{ matrix.profile }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - id: version
        name: Ask the browser for its version and its model's
        run: |
          xvfb-run -a npx --no-install nano-evals doctor --profile "$PROFILE" --json | tee "$RUNNER_TEMP/doctor.json"
          jq -r '.fingerprint | "key=" + ([.browserVersion, .model, .modelVersion] | join("-") | @uri)' \
            "$RUNNER_TEMP/doctor.json" >> "$GITHUB_OUTPUT"
      - id: seen
        uses: actions/cache/restore@v5
        with:
          path: ./.nano-evals/seen
          key: nano-evals-seen-${{ matrix.profile }}-${{ steps.version.outputs.key }}
      - id: run
        if: steps.seen.outputs.cache-hit != 'true'
        run: xvfb-run -a npx --no-install nano-evals run --profile "$PROFILE"
      - id: report
        name: Write the report and the comparison
        if: ${{ !cancelled() && steps.run.outcome != 'skipped' }}
        run: |
          reference=()
          if [ -f profiles/chrome.reference.json ]; then reference=(--reference chrome); fi
          npx --no-install nano-evals report "${reference[@]}" --format markdown >> "$GITHUB_STEP_SUMMARY"
          npx --no-install nano-evals report "${reference[@]}" --out "$RUNNER_TEMP/report-$PROFILE.html"
          npx --no-install nano-evals report --format json |
            jq -r '"sound=\(.complete and .overall.errored < .overall.passed + .overall.failed)"' >> "$GITHUB_OUTPUT"
          touch .nano-evals/seen
      - if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          path: ${{ runner.temp }}/report-${{ matrix.profile }}.html
          archive: false
          retention-days: 30
      - if: ${{ !cancelled() && steps.run.outcome != 'skipped' }}
        uses: actions/upload-artifact@v7
        with:
          name: run-log-${{ matrix.profile }}
          path: ./.nano-evals/runs
          include-hidden-files: true
          overwrite: true
          retention-days: 30
      # A run that was cut short, or lost half its trials to errors, leaves the version to be tried again.
      - if: ${{ !cancelled() && steps.report.outputs.sound == 'true' }}
        uses: actions/cache/save@v5
        with:
          path: ./.nano-evals/seen
          key: ${{ steps.seen.outputs.cache-primary-key }}
