question: Is everything in the output supported by the input? Opinions and personal remarks are not.
prompt: |
  Decide whether a response only repeats facts from a source. Opinions, feelings, personal remarks, questions and new facts are not from the source.

  Source: {{input}}
  Response: {{output}}
  Is everything in the response stated in the source? Answer Yes or No.
