"""The bare board: it draws a view and takes clicks and keys. It owns no game."""
