"""What stands between a request and its route, and every way of saying no."""
