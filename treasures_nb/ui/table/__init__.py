"""One seat's board at a table for several screens."""
