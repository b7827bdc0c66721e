"""Results laid out for people, and as JSON for programs."""
