"""Skip-3 solitaire, also known as Accordion."""
