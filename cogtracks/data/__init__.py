"""Users' data: finding it, reading it, filling it in, and publishing it."""
