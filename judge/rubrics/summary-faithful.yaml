question: Does every fact in the output, a summary, agree with the input?
prompt: |
  Check a summary against its document. One changed name, number, date or claim makes the summary wrong.

  Document: {{input}}

  Summary: {{output}}
  Is the summary accurate? Answer Yes or No.
