# yaml-language-server: $schema=../schemas/profile.json
# Chrome Canary, to see a change in the browser or its model weeks before your users do.
backend: chrome
channel: chrome-canary
