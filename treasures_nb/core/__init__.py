"""What every game shares. It knows no game and no widget."""
