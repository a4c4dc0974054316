"""This package holds the text formats of bridge deals: PBN, dealing rounds and hand records."""
