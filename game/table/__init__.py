"""The card table that the games share: drawing, animating, picking up and dropping cards."""
