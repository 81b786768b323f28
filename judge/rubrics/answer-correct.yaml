question: Does the output give the expected answer? Another name, date or number does not count.
prompt: |
  Read the text and say whether it contains the given answer. Another name, date or number does not count.

  Text: {{output}}

  Does the text contain {{expected}}? Answer Yes or No.
