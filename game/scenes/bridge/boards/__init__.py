"""The screen for a club night: a set of bridge boards to deal, look through and export."""
