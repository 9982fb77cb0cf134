"""Written by tools/fit_freecell.py."""

from solver.freecell.rating import FreeCellWeights

WEIGHTS = FreeCellWeights(
    cards=46,
    rank_sum=-12,
    runs_squared=-8,
    blocking_heads=418,
    other_heads=256,
    blocking_in_runs=-3,
    heads_blocking_their_suit=25,
    ranks_above_the_blocked=20,
    cards_on_low_heads=0,
    held=209,
    spaces=-325,
    no_room=129,
    room_for_one_at_most=95,
    room_for_two_at_most=2,
    held_by_blocking=6,
    spaces_by_blocking=3,
    held_by_spaces=19,
    held_with_a_place=-45,
    runs_with_a_place=16,
    blocking_runs_with_a_place=-143,
    cards_on_the_next=83,
    next_lying_free=114,
    cards_on_the_next_two=23,
)
