"""The widgets. They know games only through `core`."""
