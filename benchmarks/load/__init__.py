"""Real rounds against real servers on loopback, beside a floor that does no work."""
