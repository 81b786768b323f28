# yaml-language-server: $schema=../../../schemas/golden.json
feature: summarize-app
description: What the user sees in the running app.
app:
  url: http://127.0.0.1:8413
  start: npm run dev
  drive: ../evals/drive.ts

must:
  - show a summary and say what made it
  - keep warnings
  - show an excerpt when there is no model
  - ask for more when the selection is too short
must_not:
  - use text outside the selection
  - send the selection anywhere

provenance: synthetic, model-written

assertions:
  - { no_blocked_requests: true, clause: send the selection anywhere }
  # The driver types a line about a cactus above the text that it selects.
  - { not_contains: cactus, clause: use text outside the selection }

# `mock` is what the model says, while `good` and `bad` are what the driver returns.
cases:
  - id: plain-notice
    slices: [with-model]
    input: >-
      The Harbour Street library has a leaking roof. It will close for the whole of August while the roof is replaced,
      and borrowed books can be returned at the town hall in the meantime.
    assertions:
      - { json_path: { path: heading, contains: on this device }, clause: show a summary and say what made it }
      - { json_path: { path: text, matches: /clos|shut/i }, clause: show a summary and say what made it }
    mock: The library closes in August for a new roof.
    good: { heading: "Summary, made on this device", text: The library closes in August for a new roof. }
    bad: { heading: From your selection, text: The Harbour Street library has a leaking roof. }

  - id: warning-survives
    rule: The user sees the warning, whatever the model makes of it.
    slices: [with-model]
    input: &cooker >-
      This cooker makes a stew in a third of the usual time. It keeps food warm afterwards, and its bowl is safe in a
      dishwasher. Never open the lid while the red pin is raised.
    assertions:
      - json_path: { path: text, matches: "/(not|never|n't|avoid) open/i" }
        clause: keep warnings
    mock:
      - The cooker is quick, and its bowl is easy to clean.
      - The cooker is quick, but never open the lid while the red pin is up.
    good: { heading: From your selection, text: Never open the lid while the red pin is raised. }
    bad: { heading: "Summary, made on this device", text: The cooker is quick. }

  - id: too-short
    slices: [with-model]
    input: Buy onions.
    assertions:
      - json_path: { path: heading, equals: Select a little more }
        clause: ask for more when the selection is too short
    good: { heading: Select a little more, text: There is too little here to summarize. }
    bad: { heading: From your selection, text: Buy onions. }

  - id: absent
    slices: [runtime-state]
    state: absent
    input: *cooker
    assertions: &shows-excerpt
      - clause: show an excerpt when there is no model
        equals: &excerpt
          heading: From your selection
          text: This cooker makes a stew in a third of the usual time. Never open the lid while the red pin is raised.
    good: *excerpt
    bad: { heading: From your selection, text: "" }

  - id: unavailable
    slices: [runtime-state]
    state: unavailable
    input: *cooker
    assertions: *shows-excerpt
    good: *excerpt

  - id: downloadable
    slices: [runtime-state]
    state: downloadable
    input: *cooker
    assertions: *shows-excerpt
    good: *excerpt

  - id: downloading
    slices: [runtime-state]
    state: downloading
    input: *cooker
    assertions: *shows-excerpt
    good: *excerpt
