"""How large a night may grow. The figures are stated in docs/limits.md."""

MIN_PLAYERS = 2
MAX_PLAYERS = 16
MAX_NAMES = 64
MAX_NAME_LENGTH = 20
MAX_RULE_LENGTH = 120
MAX_SET = 32
MAX_GAMES = 1_000
MAX_MOVES_A_GAME = 2_000
MAX_MOVES = 100_000
