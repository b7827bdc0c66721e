"""The record of a settled round. docs/fairness.md describes the format."""
