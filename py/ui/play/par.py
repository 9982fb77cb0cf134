"""A deal's par: the moves in which a good player who cannot see hidden cards makes half its wins.

The solver sees every card, so it never looks through the stock, and its wins are far shorter.
`python build.py bench par --fit` prints the table.
"""

from ui.stored.facts import PAR, SOLVER_MOVES, Facts

# Par is so many moves, and so many more for each move of the solver's win.
FITS = {
    "k3": (139.2, 0.27),
    "k1": (150.3, 0.64),
    "py": (16.1, 0.76),
    "v3": (41.9, 0.62),
    "v1": (48.8, 0.58),
    "fc": (34.7, 0.67),
    "s1": (148.7, -0.15),
    "s2": (163.0, 0.12),
    "s4": (184.0, 0.26),
    "tp": (25.4, 0.47),
}


def par_for(variant: str, solver_moves: int) -> int:
    """Never under the par of earlier releases, so that a gold medal won in one stays gold."""
    base, slope = FITS[variant]
    return max(round(base + slope * solver_moves), solver_moves)


def par_among(facts: Facts) -> int:
    """A win under an earlier release stands against the par of its day. 0 if there is none."""
    return PAR.among(facts) or SOLVER_MOVES.among(facts)
