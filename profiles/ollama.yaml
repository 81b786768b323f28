# yaml-language-server: $schema=../schemas/profile.json
# A small local model stands in for Gemini Nano. Its answers vary as a real model's do, which tries out your cases
# and checks. Its rates say nothing about Nano's. Get it with: ollama pull smollm2:360m
backend: ollama
model: smollm2:360m
repeats: 3
# On a CPU, reading a near-limit input can take over a minute.
timeout: 180
