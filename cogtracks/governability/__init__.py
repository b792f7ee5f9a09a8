"""Whether a model's errors can be seen, and corrected, before it commits to them."""
