"""Reading and writing a deck of cards as text, in the forms that people use."""
