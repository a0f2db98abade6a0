"""Pictures as data. It knows no game and no widget."""
