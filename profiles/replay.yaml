# yaml-language-server: $schema=../schemas/profile.json
# The newest run of the chrome profile answers, so that edited checks and code meet real outputs with no model.
backend: replay
run: chrome
