"""The lesson that shows, step by step, how a bridge hand works as a linked list."""
