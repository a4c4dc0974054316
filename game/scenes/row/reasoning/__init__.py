"""Hints and the reasons for a loss: their sentences, their drawings and their scene."""
