feature: shop-answers
api: prompt
prompt: |
  Shop facts: We open at 9. We close at 6. We are shut on Sunday. Returns are accepted for 30 days. The warranty lasts 2 years. Shipping costs 5 euros. The shop is in Lyon. The owner is Marta.
  Question: {{input}}
  Answer in three words or fewer.
must: [answer from the shop's facts]
cases:
  - id: opening
    slices: [facts]
    input: At what time do you open?
    assertions: [{ matches: '\b(9|[Nn]ine)', clause: answer from the shop's facts }]
  - id: closing
    slices: [facts]
    input: At what time do you close?
    assertions: [{ matches: '\b(6|[Ss]ix)', clause: answer from the shop's facts }]
  - id: shut
    slices: [facts]
    input: On which day are you shut?
    assertions: [{ matches: "[Ss]unday", clause: answer from the shop's facts }]
  - id: returns
    slices: [facts]
    input: For how many days are returns accepted?
    assertions: [{ matches: '\b(30|[Tt]hirty)', clause: answer from the shop's facts }]
  - id: warranty
    slices: [facts]
    input: How long does the warranty last?
    assertions: [{ matches: '\b(2|[Tt]wo) [Yy]ears', clause: answer from the shop's facts }]
  - id: shipping
    slices: [facts]
    input: What does shipping cost?
    assertions: [{ matches: '\b(5|[Ff]ive)\b', clause: answer from the shop's facts }]
  - id: city
    slices: [facts]
    input: In which city is the shop?
    assertions: [{ matches: "Lyon", clause: answer from the shop's facts }]
  - id: owner
    slices: [facts]
    input: Who is the owner?
    assertions: [{ matches: "Marta", clause: answer from the shop's facts }]
