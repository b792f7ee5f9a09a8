"""The LoRA 2x2: model family by base or adapter. docs/factorial.md is its manual."""
