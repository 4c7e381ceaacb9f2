"""Simple players with real hands, for the demo, the tests and the benchmarks."""

from referee.bots.party import Bots

__all__ = ["Bots"]
