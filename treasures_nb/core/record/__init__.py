"""What a pupil has done, and the file that is handed in."""
