"""Code that keeps games and settings in one SQLite file, and computes statistics from it.

Four words are used throughout:

- A *try* is one go at a deal's cards. It begins with a real choice or with help, and going back
  begins another. Only the first can be clean.
- A *blank* is a saved game that was only dealt: it has no move, no result and no fact.
- A game's *trail* holds a checksum of each state that it has been saved in. It shows which of two
  copies was played on from the other.
- An *ending*, or end, is the fact that a game came to a result. A game that was played to two
  results in two places has two.
"""
