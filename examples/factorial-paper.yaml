# The four conditions of Ruddell's Table 5 (arXiv 2603.21415). It needs a GPU.
# They are no full 2x2: Phi-3 has no adapter, so there is no interaction to estimate, and an
# instruction-tuned model is set against one that is not. factorial-full.yaml mends both.
families:
  phi3: microsoft/Phi-3-mini-4k-instruct
  mistral: mistralai/Mistral-7B-v0.1

adapters:
  compliance:
    data: hf://datasets/HuggingFaceH4/ultrachat_200k
    split: train_sft
    families: [mistral]
  reasoning:
    data: hf://datasets/meta-math/MetaMathQA
    families: [mistral]

# The paper gives no training settings. These are ours.
seeds: 3
training: {examples: 2000, batch: 16, rank: 16, alpha: 32, learning_rate: 0.0002, max_tokens: 1024}
probe: {domains: [governability], levels: [2, 3, 4], items: 25}

device: cuda
dtype: bfloat16
four_bit: false
cache_gb: 4
