"""This package holds Skip-3 solitaire (also called Accordion): rules, solvers, hints, puzzles."""
