"""This package holds the text formats of bridge deals: PBN, LIN, rounds and hand records."""
