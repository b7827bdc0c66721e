"""Accounts, and the rules by which chips move between them. No storage."""
