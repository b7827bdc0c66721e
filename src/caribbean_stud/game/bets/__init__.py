"""The side bets."""
