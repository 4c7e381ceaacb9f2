"""One table: its night, its devices and its corrections, folded from an append-only log."""
