"""The bridge screen: a deal to two to six players, sets of boards, and a lesson on the hands."""
