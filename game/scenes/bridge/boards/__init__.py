"""Deals, saves and exports sets of bridge boards. A board is one numbered deal in a set."""
