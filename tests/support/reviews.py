"""Replies in the solver's place: its own tests cover what it finds, which takes seconds."""

import json

# Move 6 loses it, which could not be seen. Moves 22 and 28 are mistakes that could.
LATE_MISTAKES = (
    "k3-100025 AHf 2S4 JC6 d d KC1 QD1 7D7 6S7 d d 2C5 d d d d TD1 9C1 r d 6H6 ACf 2Cf 5C6 "
    "d d d 5D7 d d 2D3"
)
_FOUND = (
    (21, 0.38, 0.26, "d d d d d d r d d d ASf 2Sf 3Sf"),
    (27, 0.26, 0.0, "d d 2D3 d r d d d d 7H2 4H6 3S6"),
)
LATE_MISTAKES_FOUND = {
    "progress": 1,
    "chances": [0.38] * 22 + [0.26] * 6 + [0.0] * 4,
    "findings": [
        {"index": index, "before": before, "after": after, "mistake": True, "better": better}
        for index, before, after, better in _FOUND
    ],
    "skill": 23,
    "choices": 7,
}


def asked_for(player, job):
    posted = map(json.loads, player.host.workers[-1].posted)
    return [request for request in posted if request.get("job") == job]


def answer(player, job, **reply):
    """The last request for this job, which is returned."""
    worker, asked = player.host.workers[-1], asked_for(player, job)[-1]
    if "partial" not in reply:
        worker.post({"drop": asked["id"]})
    worker.replied(json.dumps({"id": asked["id"], **reply}))
    return asked
