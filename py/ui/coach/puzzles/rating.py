"""Elo's system, in which a player meets a puzzle as they would an opponent."""

FIRST_RATING = 1000
# A rating moves quickly while little is known of the player, and then settles.
_FIRST_STAKE, _LEAST_STAKE, _HALVED_AFTER = 100, 32, 8


def expected_score(player: float, puzzle: float) -> float:
    """The chance of solving it."""
    return 1 / (1 + 10 ** ((puzzle - player) / 400))


def rating_after(rating: int, earlier_puzzles: int, puzzle: int, solved: bool) -> int:
    stake = max(_FIRST_STAKE / (1 + earlier_puzzles / _HALVED_AFTER), _LEAST_STAKE)
    return rating + round(stake * (solved - expected_score(rating, puzzle)))
