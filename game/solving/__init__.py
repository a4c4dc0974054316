"""Code that runs the solvers in a background process, so that the window never waits for them."""
