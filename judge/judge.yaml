model: qwen3:4b-instruct
