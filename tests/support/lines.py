"""What a Klondike line must be like to serve as hints."""

from engine.cards import ACE, RANK
from engine.position import TURNS


def positions_along(position, line):
    positions = [position]
    for move in line:
        positions.append(positions[-1].after(move))
    return positions


def assert_fit_to_follow(start, line):
    positions = positions_along(start, line)
    assert positions[-1].won
    assert len(set(positions)) == len(positions)
    for done, (position, move) in enumerate(zip(positions, line, strict=False)):
        if finish := position.finish():
            assert list(line[done:]) == finish
            break
        if move not in TURNS and done and line[done - 1][:2] == move[:2]:
            # A card moves twice running only if its first move is what allows the second.
            assert move not in positions[done - 1].legal_moves()
        bare_aces = [card for cards in position.columns for card in cards[-1:] if RANK[card] == ACE]
        assert not bare_aces or (move[0], move[2:]) == ("A", "f")
