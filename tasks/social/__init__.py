"""Social cognition: whether a moral judgment rests on the facts or on their telling."""
