"""The screens for Skip-3 Classic, Open and Open's variants, and the parts that they share."""
