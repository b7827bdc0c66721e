"""The HTTP and WebSocket interface, and the pages. docs/http.md describes it."""
