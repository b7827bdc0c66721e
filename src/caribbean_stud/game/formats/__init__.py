"""The house rules as people write them and as JSON, all from the description in `Rules`."""
