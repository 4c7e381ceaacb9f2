"""The rules of the game: one move in, a new night and its events out. Start at `engine`."""
