"""Where the log of each table is kept. A store holds text, and knows nothing of the game."""
