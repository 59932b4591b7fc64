"""The things that a party carries, each drawn alone."""
