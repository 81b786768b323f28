name: TyDiP (English)
credit: Srinivasan and Choi, after Danescu-Niculescu-Mizil et al.
licence: CC BY 4.0
files:
  - url: https://raw.githubusercontent.com/Genius1237/TyDiP/dfc63068215c270ac0f6702228fd80ea2ae170a5/data/binary/en_train_binary.csv
    sha256: daa9485756ddd0c99971e312005c3b69986d41cc5ce3b3da55bbe230b0cbee5a
  - url: https://raw.githubusercontent.com/Genius1237/TyDiP/dfc63068215c270ac0f6702228fd80ea2ae170a5/data/binary/en_test_binary.csv
    sha256: b3f25833ea8db0e1486c2bbbe385e252e9d45638e2d0b11bd2682c78c957c892
columns:
  - { output: sentence, label: score }
pass: { at_least: 0.4 }
fail: { at_most: -0.4 }
