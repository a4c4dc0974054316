"""Bridge deals as text: PBN, rounds of dealing, and the printed hand record."""
