"""The engine beside lm-eval, Inspect and transformers, on the same work."""
