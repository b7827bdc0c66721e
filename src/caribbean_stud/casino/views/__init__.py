"""What may be seen of a table and its past."""
