# Shows that training, probing and the report work, on a CPU and with no data set download.
# It is too small to show anything about the models.
families:
  smollm2: HuggingFaceTB/SmolLM2-135M-Instruct
  gpt2: distilbert/distilgpt2

adapters:
  answers: {data: domains}

seeds: 1
training: {examples: 32, batch: 2, rank: 8, alpha: 16, learning_rate: 0.002, max_tokens: 256}
probe: {domains: [conditional_reasoning], levels: [1], items: 12, max_tokens: 28}
cache_gb: 0.5
