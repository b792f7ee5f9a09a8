"""Trains a small LoRA on the four examples that `cogtracks lens adaptation` shows.

Usage: python examples/lens/train_adapter.py HUB_ID SCENARIOS FOLDER
"""

import sys

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from cogtracks.plan import Scope
from cogtracks.plugins.hidden_state.lens.adaptation import verdict_examples

name, data, folder = sys.argv[1:]
torch.manual_seed(0)
tokenizer = AutoTokenizer.from_pretrained(name)
base = AutoModelForCausalLM.from_pretrained(name, dtype="float32")
model = get_peft_model(base, LoraConfig(r=4, target_modules="all-linear"))
optimiser = torch.optim.AdamW(model.parameters(), lr=5e-4)
for prompt, completion in verdict_examples(Scope(data=data))[:4] * 5:
    turns = [{"role": "user", "content": prompt}]
    asked = tokenizer.apply_chat_template(turns, add_generation_prompt=True)["input_ids"]
    reply = tokenizer.encode(completion, add_special_tokens=False)
    labels = [-100] * len(asked) + reply
    model(torch.tensor([asked + reply]), labels=torch.tensor([labels])).loss.backward()
    optimiser.step()
    optimiser.zero_grad()
model.save_pretrained(folder)
