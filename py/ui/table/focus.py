"""Where the keyboard is on the table."""

from math import dist

from ui.table.layout import Layout


def step(layout: Layout, focus: str, direction: str) -> str:
    """Left and right go from pile to pile; up and down go along a pile, then to the next row."""
    rows = [sorted(row, key=lambda pile: layout.box(pile[0]).x) for row in layout.rows if row]
    row, pile = next((r, pile) for r, piles in enumerate(rows) for pile in piles if focus in pile)
    way = -1 if direction in ("left", "up") else 1

    if direction in ("left", "right"):
        piles = [pile for piles in rows for pile in piles]
        return piles[(piles.index(pile) + way) % len(piles)][-1]
    if 0 <= (index := pile.index(focus) + way) < len(pile):
        return pile[index]
    x, y, width, _ = layout.box(focus)
    # On a low screen, the piles of one row stand above each other.
    boxes = {other[-1]: layout.box(other[0]) for other in rows[row] if other is not pile}
    in_line = [
        t for t, box in boxes.items() if abs(box.x - x) < width / 2 and (box.y - y) * way > 0
    ]
    if in_line:
        return min(in_line, key=lambda target: abs(boxes[target].y - y))
    if not 0 <= row + way < len(rows):
        return focus
    return min(rows[row + way], key=lambda other: abs(layout.box(other[0]).x - x))[-1]


def settle(before: Layout, after: Layout, focus: str) -> str:
    """After a move the focus stays with its pile, or else goes to what now lies nearest."""
    pile = before.pile_of(focus)
    stayed = focus in after.spots and after.spots[focus].pile == pile
    if stayed and any(focus in each for row in after.rows for each in row):
        return focus
    if pile in after.slots:
        top = after.top(pile)
        return top if top in after.spots and after.spots[top].face_up else pile
    stops = [target for row in after.rows for each in row for target in each]
    same_pile = [target for target in stops if after.pile_of(target) == pile]
    was = before.box(focus)[:2]
    return min(same_pile or stops, key=lambda target: dist(after.box(target)[:2], was))
