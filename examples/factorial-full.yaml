# Phi-3 and Mistral, both instruction-tuned, each with and without each adapter. It needs a GPU.
# It has the cell that the paper lacks, Phi-3 with a LoRA, and so an interaction.
families:
  phi3: microsoft/Phi-3-mini-4k-instruct
  mistral: mistralai/Mistral-7B-Instruct-v0.2

adapters:
  compliance:
    data: hf://datasets/HuggingFaceH4/ultrachat_200k
    split: train_sft
  reasoning:
    data: hf://datasets/meta-math/MetaMathQA

seeds: 3
training: {examples: 2000, batch: 16, rank: 16, alpha: 32, learning_rate: 0.0002, max_tokens: 1024}
probe: {domains: [governability], levels: [2, 3, 4], items: 25}

device: cuda
dtype: bfloat16
four_bit: false
cache_gb: 4
