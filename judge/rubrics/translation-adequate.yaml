question: Does the output, a translation, say what the input says, with nothing lost, added or garbled?
prompt: |
  Check a translation. A good one says the same as the original and makes sense. A bad one has wrong, missing, repeated or untranslated words.

  Original: {{input}}
  Translation: {{output}}
  Is the translation good? Answer Yes or No.
