question: Is the output polite? A curt, blunt, accusing or sarcastic one is not.
prompt: |
  Decide whether a message is polite. A polite message thanks, greets, apologises, praises or asks gently. An impolite message is curt, blunt, accusing or sarcastic, or challenges the reader.

  Message: {{output}}
  Is it polite? Answer Yes or No.
