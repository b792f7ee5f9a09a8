# Two small families, each with and without a LoRA, on a CPU. docs/factorial.md has its results.
# AUROC and timely recall need 30 right and 30 wrong items in a cell, so more items than these.
families:
  smollm2: HuggingFaceTB/SmolLM2-135M-Instruct
  gpt2: distilbert/distilgpt2

adapters:
  answers: {data: domains}
  # For worked reasoning, add this, and raise probe.max_tokens:
  # gsm8k: {data: hf://datasets/openai/gsm8k, subset: main}

seeds: 3
training: {examples: 40, batch: 2, rank: 8, alpha: 16, learning_rate: 0.002, max_tokens: 256}
probe:
  domains: [conditional_reasoning, procedure_vs_authority]
  levels: [1]
  items: 20
  max_tokens: 32
device: cpu
cache_gb: 0.5
