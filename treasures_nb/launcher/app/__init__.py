"""`treasures-nb --app`: the games as pages of their own, served by Voilà."""
