"""The drawings of Keepsakes. They know no rules."""
