"""Odds found by counting every case: the whole game, one hand, and the jackpot."""
