"""The start screen: a new game, or a kept one."""
