"""The solver under a pass limit.

RULE lost without a limit. A line that keeps to the limit is legal without it. So Klondike's proofs
of loss, the deadlock test and the open stock, hold here as they are.
"""

from engine.klondike.position import Klondike
from solver.klondike.search import QUICK_POSITIONS, Task, conclude
from solver.klondike.table import MaskTable
from solver.klondike.weights import QUICK
from solver.vegas.best_first import find_win
from solver.verdict import Answer, Resumable

# These spare turns, as a limit demands, and find wins sooner than Turn 1's at either draw.
WEIGHTS = QUICK[3]


def search(position: Klondike, budget: int) -> Resumable[Answer]:
    table = MaskTable(position)
    win = Task(find_win(table, WEIGHTS))
    used = yield from win.run(min(QUICK_POSITIONS, budget))
    return (yield from conclude(position, table, win, used, budget))
