"""A referee for the card game President. The public surface is listed in docs/api.md."""
