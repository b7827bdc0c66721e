"""A table, and every way that it changes. No storage, clock or randomness."""
