"""Tables, people and money over time. Synchronous, and knows no HTTP."""
