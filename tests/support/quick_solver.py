"""Answers all of a player's open questions at once, and the same each time."""

import json
from functools import cache

from solver.service import Service
from support.positions import history_of

BUDGETS = {"solve": 3000, "puzzle": 3000, "fair": 100}


def answer_all(player, good=True):
    """`good` is the verdict on a move tried in practice. Deals and grades are left unanswered."""
    while request := _most_urgent(player.host.workers[-1]):
        fields = {name: value for name, value in request.items() if name not in ("id", "priority")}
        judged = {"good": good, "mistake": not good}
        reply = judged if "line" in fields else _reply(BUDGETS.get(fields["job"]), **fields)
        worker = player.host.workers[-1]
        worker.post({"drop": request["id"]})
        worker.replied(json.dumps({**reply, "id": request["id"]}))
    return player


def _most_urgent(worker):
    waiting = [request for request in worker.open.values() if "position" in request]
    return min(waiting, key=lambda request: request["priority"], default=None)


@cache
def _reply(budget, job, position, **more):
    if job == "review":
        return _second_move_was_a_mistake(*position.split())
    service = Service()
    service.receive(
        json.dumps({"id": 0, "job": job, "position": position, "positions": budget, **more})
    )
    while service.busy:
        reply = service.step()
    return json.loads(reply)


def _second_move_was_a_mistake(deal, *moves):
    """A real review takes seconds, and the solver's own tests cover it."""
    history, findings = history_of(deal, moves), []
    others = [move for move in history.positions[1].legal_moves() if (move,) != moves[1:2]]
    if others and len(moves) > 1:
        findings = [{"index": 1, "before": 0.5, "after": 0.2, "mistake": True, "better": others[0]}]
    return {"progress": 1, "chances": [0.5] * (len(moves) + 1), "findings": findings, "skill": 60}
