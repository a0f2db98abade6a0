"""`treasures-nb --site`: the games and the notebooks as a static JupyterLite site."""
