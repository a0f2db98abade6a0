"""A match that several kernels play, each for one seat, through a log in a folder."""
