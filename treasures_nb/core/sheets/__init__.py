"""Pages to print: the rules, and a pack's components."""
