name: BEGIN (Wizard of Wikipedia)
credit: Dziri et al.
licence: CC BY 4.0
files:
  - url: https://raw.githubusercontent.com/google/BEGIN-dataset/6e65f0d5a1ed1b9574643a7640ff1678d4e979b5/wow/begin_dev_wow.tsv
    sha256: 2ebfc95a1ff267e12dcce3250da4d158e1811c62e9e1a0d56f110efc9ace0178
  - url: https://raw.githubusercontent.com/google/BEGIN-dataset/6e65f0d5a1ed1b9574643a7640ff1678d4e979b5/wow/begin_test_wow.tsv
    sha256: d5c106a42042c3abd481563f1157e07c95c107dbcdf67f23564d874e8a4d6e7e
columns:
  - { input: knowledge, output: response, label: begin_label }
pass: { equals: Fully attributable }
fail: { equals: Not fully attributable }
