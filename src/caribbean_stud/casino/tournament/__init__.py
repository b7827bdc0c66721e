"""A tournament: its room of tables, what each is told of it, and the step that moves them all."""
