"""The screens for Skip-3 Classic and Open, with their guided games."""
