"""Running the solvers beside the window, so that it never waits for them."""
