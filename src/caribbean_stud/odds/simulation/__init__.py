"""Odds estimated by dealing at random, for what counting cannot give."""
