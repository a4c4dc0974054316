"""What every game of Skip-3 shares: the row's board, its layout, the base scene and reasons."""
