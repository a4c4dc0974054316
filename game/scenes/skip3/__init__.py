"""The Skip-3 screen."""
