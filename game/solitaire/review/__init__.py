"""The scenes for looking at a game without playing it: the review and the solver's replay."""
