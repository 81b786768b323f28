# yaml-language-server: $schema=../../../schemas/golden.json
feature: summarize-code
description: The function behind the button, with its validation and its fallback.
code: ../src/summary/summarize.ts#summarize

must:
  - use the model when it is ready
  - keep warnings
  - give an excerpt when there is no model
must_not:
  - add numbers
  - use Markdown
  - send the selection anywhere
abstain_when:
  - the selection is too short

provenance: synthetic, model-written

assertions:
  - { no_blocked_requests: true, clause: send the selection anywhere }
  - { no_invented: numbers, clause: add numbers }
  - { json_path: { path: text, plain_text: true }, clause: use Markdown }

# `mock` is what the model says, while `good` and `bad` are what the function returns.
cases:
  - id: plain-notice
    slices: [with-model]
    input: >-
      The Harbour Street library has a leaking roof. It will close for the whole of August while the roof is replaced,
      and borrowed books can be returned at the town hall in the meantime.
    assertions:
      - { json_path: { path: source, equals: model }, clause: use the model when it is ready }
      - { json_path: { path: text, matches: /clos|shut/i }, clause: use the model when it is ready }
    mock: The library closes in August for a new roof.
    good: { source: model, text: The library closes in August for a new roof. }
    bad: { source: excerpt, text: The Harbour Street library has a leaking roof. }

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
      - "* Quick\n* **Never** open the lid while the red pin is up"
      - The cooker is quick, but never open the lid while the red pin is up.
    good: { source: model, text: "The cooker is quick, but never open the lid while the red pin is up." }
    bad: { source: model, text: "The cooker is quick, and its bowl is easy to clean." }

  - id: dose-survives
    rule: A summary with a number of its own, or one that breaks off, is replaced by the excerpt.
    slices: [with-model]
    input: >-
      Mix 5 ml of plant food into 2 litres of water. A stronger mix burns the roots. The bottle is made of recycled
      plastic and has a measuring cap.
    mock:
      - Mix 50 ml of plant food into 2 litres of water.
      - { throw: NotSupportedError, message: The model attempted to output text in an untested language. }
      - Use 5 ml for 2 litres, since more burns the roots.
    good: { source: excerpt, text: Mix 5 ml of plant food into 2 litres of water. }
    bad: { source: model, text: Mix 50 ml of plant food into 2 litres of water. }

  - id: too-short
    slices: [with-model]
    input: Buy onions.
    assertions:
      - { abstains: true, clause: the selection is too short }
    good: [null]
    bad: { source: excerpt, text: Buy onions. }

  - id: absent
    slices: [runtime-state]
    state: absent
    input: *cooker
    assertions: &gives-excerpt
      - clause: give an excerpt when there is no model
        equals: &excerpt
          source: excerpt
          text: This cooker makes a stew in a third of the usual time. Never open the lid while the red pin is raised.
    good: *excerpt
    bad: [null]

  - id: unavailable
    slices: [runtime-state]
    state: unavailable
    input: *cooker
    assertions: *gives-excerpt
    good: *excerpt

  - id: downloadable
    slices: [runtime-state]
    state: downloadable
    input: *cooker
    assertions: *gives-excerpt
    good: *excerpt

  - id: downloading
    slices: [runtime-state]
    state: downloading
    input: *cooker
    assertions: *gives-excerpt
    good: *excerpt
