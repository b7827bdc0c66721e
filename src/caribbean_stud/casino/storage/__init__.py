"""Where the casino keeps everything: SQLite or PostgreSQL."""
