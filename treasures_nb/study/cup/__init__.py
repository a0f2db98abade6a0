"""Tournaments between bots that may fail in any way."""
