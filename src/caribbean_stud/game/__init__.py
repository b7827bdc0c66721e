"""The rules. Standard library only: no I/O, clock or global randomness."""
