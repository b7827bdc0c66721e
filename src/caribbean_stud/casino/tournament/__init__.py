"""A tournament: who is in it, how it runs its table, and how it ends."""
