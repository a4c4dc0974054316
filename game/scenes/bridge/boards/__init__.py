"""A set of duplicate boards for a club night."""
