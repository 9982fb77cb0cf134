"""Every command in every mode, with either coach, in every game, in a seeded order."""

import random
import re

import pytest

from engine.catalogue import VARIANTS
from support.fakes import Player
from support.positions import DEAD_STOCK, LOST, link, own_moves, random_game
from support.quick_solver import answer_all
from ui.app import commands, tab
from ui.coach.puzzles.own_mistakes import OwnMistake, keep_mistakes
from ui.modes.puzzle import PuzzleMode
from ui.modes.review import ReviewMode
from ui.stored.game import is_own
from ui.text.notice import NO_MOVE
from ui.variants.course import course_of

PAST = f"k3-4 {LOST['k3-4']}"
ARGUMENTS = {
    "open": "help",
    "switch": "k1",
    "choose-number": "fc",
    "resume": "gone",
    "deal-again": "k3-3",
    "replay": PAST,
    "review-past": PAST,
    "review-go": "1",
    "lesson": "deeper",
    "puzzle": "streak,k3",
}
COMMANDS = sorted(
    {*commands._ANYWHERE, *commands._WHERE_LISTED, *ReviewMode.commands, *PuzzleMode.commands}
)
# These put a game of the player's own on the table, which may then be marked.
TO_OWN_GAME = {"switch", "resume", "daily", "deal-again", "new-game", "restart", "back", "leave"}
TO_OWN_GAME |= {"choose-number", "next-number"}

LOST_WORDS = r"no longer be won|cannot be won|No useful move|No move is left|lost it|"
LOST_WORDS += r"is lost|lost the game\.\n"
WINNABLE_WORDS = r"can still be won|can still win|Well found"
PEEKING_WORDS = r"be won|is lost|winnable|lost it|lost the game|Easy|Medium|Hard"


def own_game(player):
    return player


def replay(player):
    return player.follow(link(player.around.deal, player.played) + "&replay=1")


def review(player):
    return answer_all(player.do("review"))


def practice(player):
    return review(player).do("review-later").do("review-try")


def tour(player):
    return player.do("lesson", course_of(player.state.play.presenter.tour).tour.name)


def lesson(player):
    return player.do("lesson", "skip")


def own_lesson(player):
    return player.do("lesson", next(iter(course_of(player.state.play.presenter.tour).lessons)))


def lesson_review(player):
    return review(lesson(player).play("9Hf", "d"))


def puzzle(player):
    return player.follow(f"#puzzle={player.game.variant}-5")


def own_puzzle(player):
    deal, *moves = PAST.split()
    mistake = OwnMistake(0, deal, " ".join(moves[:2]), moves[2], "d", "")
    keep_mistakes(player.state.store, [mistake])
    return player.do("puzzle", "own,k3")


MODES = {own_game: "game", replay: "replay", review: "review", practice: "practice"}
LESSONS = {tour: "lesson", lesson: "lesson", lesson_review: "review"}
LESSONS |= {puzzle: "puzzle", own_puzzle: "puzzle"}
ALL_MODES = MODES | LESSONS | {own_lesson: "lesson"}


def games_of(variant):
    """Early, lost, at a dead end and nearly won, as far as we have them for this variant."""
    games = [(f"{variant}-7", random_game(variant, 7, 6).played)]
    games += [(deal, moves.split()) for deal, moves in LOST.items() if deal.startswith(variant)]
    games += [(DEAD_STOCK.split()[0], DEAD_STOCK.split()[1:])] if variant == "k3" else []
    games += [(d, own_moves(d)[:-1]) for d in ("k3-3", "k1-3", "py-19") if d.startswith(variant)]
    return games


def summaries(player):
    """A review in the background may add to a result's facts at any time."""
    return [result.summary for result in player.results]


def own_records(player):
    marks = {save.id: save.progress for save in player.saved_games.all() if is_own(save.marks)}
    return marks, summaries(player)


def assert_settled(player):
    def all_that_shows():
        screen, posted = player.screen, len(player.host.workers[-1].posted)
        cues = {"said": len(screen.said), "opened": len(screen.opened), "posted": posted}
        return {**player.view._asdict(), **player.around._asdict(), **player.storage, **cues}

    before = all_that_shows()
    player.intend(lambda _state: None)
    assert all_that_shows() == before


def assert_consistent(player):
    view, around, mode = player.view, player.around, player.state.mode
    text, status, position = player.message, around.status or "", player.game.history.position
    offers = player.notice.offers if player.notice else ()

    for offer in (*offers, *(around.win.offers if around.win else ())):
        assert commands.is_allowed(mode, offer.command), offer
    labels = [offer.label for offer in offers]
    assert len(set(labels)) == len(labels) <= 4 + ("Rewind" in labels), labels
    teaches = around.mode == "lesson" or "The habit:" in text or around.puzzle == "failed"
    assert teaches or len(text.split()) <= 20, text
    assert "Undo" not in labels or around.can_undo
    assert "Rewind" not in labels or view.outlook == "unwinnable"
    assert not mode.coach.playback.playing or "Pause" in labels or player.game.won
    assert around.can_undo == (view.moves > 0)
    assert not around.can_finish or around.mode not in ("replay", "review")

    if around.mode != "review":  # which speaks of the whole game, and not of this position
        if re.search(LOST_WORDS, text) and "Back where" not in text:
            assert (view.outlook != "winnable", re.search("Still|About|Over", status)) == (
                True,
                None,
            )
        if re.search(WINNABLE_WORDS, text):
            assert (view.outlook != "unwinnable", re.search("No|Never", status)) == (True, None)
    if not mode.may_peek() and VARIANTS[player.game.variant].fair and not player.game.won:
        assert view.outlook == "unknown"
        told = re.sub("Every deal can be won|can't tell whether this game can be won", "", text)
        assert not re.search(PEEKING_WORDS, f"{told} {status}")
    for number in re.findall(r"[Mm]ove (\d+)", text):
        assert int(number) <= len(player.game.history.moves) - player.state.play.first_move
    if player.notice and (move := player.notice.move) not in (None, NO_MOVE):
        assert move in position.legal_moves()
        assert around.subtitle != "Quick tour" or mode.adviser.line[:1] in ((move,), ())

    if around.win:
        assert around.win.figures[-1].value.replace(",", "") == str(view.score)
        assert not (around.paused or (player.notice and player.notice.stays))
    assert not (around.paused and player.game.clock.running)
    assert (around.puzzle is not None) == (around.mode == "puzzle")
    assert (around.graph is not None) == (around.mode == "review")


def find_the_way_back(player):
    """By what is on screen alone."""
    for _step in range(4):
        if player.around.mode == "game":
            return
        shown = (player.around.win, player.notice)
        labels = [offer.label for each in shown if each for offer in each.offers]
        ways = [label for label in labels if label.startswith("Back to")]
        player.do("back") if player.around.graph else player.accept(ways[0])
    pytest.fail("no way back")


def stir(player, chance):
    """One of the things that may happen between two commands."""
    moves, settings = player.game.history.position.legal_moves(), player.state.settings
    match chance.randrange(8):
        case 0 | 1 if moves and not player.game.won and not player.around.paused:
            player.play(chance.choice(moves))
        case 2:
            player.host.pass_time(chance.choice([1013, 5013]))
        case 3:
            player.set("live_status", not settings.live_status)
        case 4:
            player.set("fair_coach", not settings.fair_coach)
            assert_consistent(player)
            player.set("fair_coach", settings.fair_coach)
        case 5:
            before = player.around.mode, player.around.paused, player.played
            player = player.reloaded()
            assert (player.around.mode, player.around.paused, player.played) == before
    return player


def try_every_command(variant, enter, name, fair, seed):
    chance = random.Random(f"{variant} {enter.__name__} {fair} {seed}")
    player = None
    for command in chance.sample(COMMANDS, len(COMMANDS)):
        if player is None:
            deal, moves = chance.choice(games_of(variant))
            player = Player(link(deal, moves[:-1])).set("fair_coach", fair).play(moves[-1])
            own = player.game.id
            enter(player)
            assert player.around.mode == name
        game_id, steps = player.game.id, ("stir", command, "answer")

        for step in steps:
            was_own, before = player.around.mode == "game", own_records(player)
            if step == "stir":
                player = stir(player, chance)
            elif step == "answer":
                answer_all(player, good=chance.random() < 0.5)
            else:
                player.do(command, ARGUMENTS.get(command, ""))
                player.intend(tab.set_behind_dialog, False)
            assert_settled(player)
            assert_consistent(player)
            if not was_own and player.around.mode != "game":
                assert own_records(player) == before
            elif not was_own:
                assert step in TO_OWN_GAME
                assert summaries(player) == before[1]

        if player.game.id != game_id or chance.random() < 0.1:
            if player.around.mode != "game":
                find_the_way_back(player)
                assert player.game.id == own
            player = None


@pytest.mark.parametrize("fair", [False, True], ids=["peeking", "fair"])
@pytest.mark.parametrize(
    ("variant", "enter"),
    [(variant, enter) for variant in VARIANTS for enter in MODES]
    + [(variant, enter) for variant in ("k3", "py") for enter in LESSONS]
    + [(variant, enter) for variant in ("fc", "s2", "tp") for enter in (tour, own_lesson)]
    + [("fc", puzzle)],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_every_command(variant, enter, fair, thorough):
    for seed in range(10 if thorough else 1):
        try_every_command(variant, enter, ALL_MODES[enter], fair, seed)
