"""Code that all the solitaire games share: their base scene, saving, hints and statistics."""
