"""The drawings. They know no rules."""
