"""Executive functions: switching, holding steady, noticing a pivot, keeping track."""
