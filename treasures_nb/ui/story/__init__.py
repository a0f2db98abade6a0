"""What has happened, in words: the news beside a board, and the lines of a log."""
