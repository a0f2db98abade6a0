"""Where the parts of a screen go, and how they follow the window."""
