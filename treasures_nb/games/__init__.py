"""The games that we ship: one folder and one line here each."""
