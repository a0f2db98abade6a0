"""What a game starts from: its pack, its options, and positions made from parts."""
