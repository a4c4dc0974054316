"""This package holds Skip-3's hints, its reviews of finished games, and their explanations."""
