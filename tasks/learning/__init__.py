"""Learning: changing an answer for good reasons, and only for those."""
