"""Hidden states on the engine: signals for governability, the LoRA 2x2 and the lens."""
