"""What can be bought beside the ante and the call."""
