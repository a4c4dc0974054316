"""The lesson that shows one hand at work as a linked list."""
