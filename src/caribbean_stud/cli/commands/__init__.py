"""One module a command: it reads its options, does the work, and has the result printed."""
