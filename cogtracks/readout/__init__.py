"""The two ways from a model to a reply: reading its text, and reading its probabilities."""
