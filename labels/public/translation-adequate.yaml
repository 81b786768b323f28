name: MLQE-PE (Romanian to English)
credit: Fomicheva et al.
licence: CC0
files:
  - url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/direct-assessments/dev/ro-en-dev.tar.gz
    sha256: 9dfc90d6ada1da2d6d85ba856b34566af7067bf25f2b70efde079821c10b8b6c
    archive: { rows: ro-en-dev/dev.roen.df.short.tsv, documents: ro-en-dev/dev.doc_ids }
  - url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/direct-assessments/test/ro-en-test.tar.gz
    sha256: da29ec0efb65e5c99b26b0c67c12544842d286b6fd5467d9c3dec25a3c07e6d9
    archive: { rows: ro-en/test20.roen.df.short.tsv, documents: ro-en/test20.doc_ids }
columns:
  - { input: original, output: translation, label: mean }
pass: { at_least: 70 }
fail: { at_most: 50 }
