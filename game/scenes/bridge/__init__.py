"""The bridge screen, which deals hands to two to six players, and its boards and lesson."""
