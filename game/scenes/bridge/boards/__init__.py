"""Sets of duplicate bridge boards (numbered deals): dealing, saving and exporting them."""
