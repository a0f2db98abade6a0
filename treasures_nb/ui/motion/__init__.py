"""Playing a film over the canvas."""
