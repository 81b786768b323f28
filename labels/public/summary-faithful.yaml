name: SummEdits (sales e-mails and calls)
credit: Laban et al.
licence: Apache-2.0
files:
  - url: https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_sales_email.json
    sha256: 8267fffdd318e513bde0f7efbd9226f908f1a5a2944f783902fdd0d6b0b8ccef
  - url: https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_sales_call.json
    sha256: 81381ad89c8e3dd8450ee6355f847e8b76cbb134e126d5568a79a33334bb1fef
columns:
  - { input: doc, output: summary, label: label }
together: 7
pass: { equals: 1 }
fail: { equals: 0 }
