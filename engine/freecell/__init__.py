"""This package holds FreeCell's rules, solver, coaching and text format."""
