"""What the folder remembers of learning: each pupil's progress, and the tips that were given."""
