backend: ollama
model: smollm2:360m
