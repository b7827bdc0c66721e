"""The par sheet: a game's mathematics on one page, for an analyst."""
