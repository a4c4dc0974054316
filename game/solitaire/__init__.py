"""What every solitaire shares."""
