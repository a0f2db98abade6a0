"""The bare board as users get it: live in a notebook, or as a picture in a file."""
