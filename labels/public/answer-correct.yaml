name: EVOUNA (Natural Questions)
credit: Wang et al.
licence: Apache-2.0; questions CC BY-SA
files:
  - url: https://raw.githubusercontent.com/wangcunxiang/QA-Eval/90007d39d4ef0720984f80d56a586c66d6241e70/EVOUNA/NQ.json
    sha256: 617c7fd95fe4177f39e2304c943cc0abbdbf539bc8a4fb61aeaef255bed503a1
columns:
  - { input: question, expected: golden_answer, output: answer_fid, label: judge_fid }
  - { input: question, expected: golden_answer, output: answer_gpt35, label: judge_gpt35 }
  - { input: question, expected: golden_answer, output: answer_chatgpt, label: judge_chatgpt }
  - { input: question, expected: golden_answer, output: answer_gpt4, label: judge_gpt4 }
alternatives: /
drop: improper
pass: { equals: true }
fail: { equals: false }
