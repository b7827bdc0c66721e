"""What a person can ask or do, each written once. The server and the terminal only translate."""
