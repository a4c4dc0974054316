"""This package holds the four-player deal: ordered hands, dealing, tricks and bridge boards."""
