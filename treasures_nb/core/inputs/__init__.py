"""Reading and checking what people type: files, packs and arguments."""
