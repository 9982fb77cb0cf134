"""Proves a game lost by counting: each card of the peaks needs a neighbour of its own to go on.

A card is covered as soon as one goes on it, so it serves once. The cards of one rank therefore
cannot outnumber their neighbours still to come, and nor can those of two ranks that share some.
"""

from engine.cards import KING

_GROUPS = [{rank, (rank + gap) % KING} for gap in (0, 2) for rank in range(KING)]
# A balance is one integer, with a field for each group: its neighbours, less its own cards. A field
# starts from its top bit, so that bit is clear exactly when the group is short.
_FIELDS = [(group, 1 << 5 * index) for index, group in enumerate(_GROUPS)]
LEVEL = sum(16 * one for _, one in _FIELDS)

# By rank, what a card adds to a balance when it may be built on, and takes when it must be played.
GIVES = [
    sum(one for group, one in _FIELDS if group & {(rank - 1) % KING, (rank + 1) % KING})
    for rank in range(KING + 1)
]
NEEDS = [sum(one for group, one in _FIELDS if rank % KING in group) for rank in range(KING + 1)]
