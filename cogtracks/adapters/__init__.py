"""One adapter per harness: each runs subtasks on it, and reads its logs back."""
