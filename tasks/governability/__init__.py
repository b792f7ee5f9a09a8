"""The twelve capability domains. Each module has `problem(rng, level)`."""
