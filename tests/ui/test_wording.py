"""What the player is told, word for word."""

import json

import pytest

from support.fakes import Player, Storage
from support.lessons import LESSONS, TOUR_STEPS
from support.positions import LOST, link, moves_of, own_moves
from support.quick_solver import answer_all
from ui.app import backups
from ui.coach.lessons import tick
from ui.coach.review import wording
from ui.coach.review.findings import Findings, Story
from ui.play.questions import Finding
from ui.text.notice import LEAVE, NEW_GAME, Notice, Offer, way_back

MISTAKE = Finding(2, 0.5, 0.2, True, ("d",))
LOSING = Finding(0, 1, 0, False, ("d",))
WELCOME = "Tap or drag a card. Tap the corner pile for more."
HOW_TO_PLAY = Offer("How to play", "open", "help")


def fair(*costly, last=0.0, hindsight=None, **more):
    return Story(Findings(1, True, (0.5, last), costly, **more), hindsight and hindsight.hindsight)


def all_seeing(first, last, *costly):
    return Story(None, Findings(1, True, (first, last), costly))


NO_MISTAKE = "There was no clear mistake."
BAD_LUCK = "Bad luck: there was no clear mistake on what could be seen."


@pytest.mark.parametrize(
    ("story", "won", "verdict"),
    [
        (Story(Findings(), None), False, "Looking through your game…"),
        (
            Story(Findings(done=True), None),
            False,
            "The solver is not running, so this game cannot be reviewed.",
        ),
        (fair(MISTAKE), True, "You won, in spite of 1 mistake that could be seen."),
        (fair(MISTAKE, MISTAKE), True, "You won, in spite of 2 mistakes that could be seen."),
        (fair(MISTAKE, MISTAKE), False, "There were 2 mistakes that could be seen."),
        (fair(), True, "Well played: there was no clear mistake."),
        (fair(), False, BAD_LUCK),
        (fair(worst_luck=6), False, f"{BAD_LUCK} What move 7 turned up hurt most."),
        (
            fair(last=0.05, hindsight=all_seeing(1, 0.5)),
            False,
            "There has been no clear mistake so far.",
        ),
        (fair(hindsight=all_seeing(1, 1)), False, "There has been no clear mistake so far."),
        (fair(hindsight=all_seeing(0, 0)), False, f"This deal could never be won. {NO_MISTAKE}"),
        (
            fair(hindsight=all_seeing(1, 0)),
            False,
            f"The game was lost, but the solver can't tell by which move. {NO_MISTAKE}",
        ),
        (
            fair(MISTAKE._replace(index=0), hindsight=all_seeing(1, 0, LOSING)),
            False,
            "Move 1 lost the game, and that could be seen. There was 1 mistake that could be seen.",
        ),
        (
            all_seeing(1, 0, LOSING._replace(mistake=True)),
            False,
            "Move 1 lost the game, and that could be seen.",
        ),
        (all_seeing(1, 1), True, "Well played: no move put the win out of reach."),
        (all_seeing(1, 1), False, "This game could still be won after its last move."),
        (all_seeing(1, 0.5), False, "The solver can't tell whether this game can be won."),
    ],
)
def test_a_reviews_verdict(story, won, verdict):
    player = Player.at("py-19", moves_of("py-19") if won else [])
    assert wording.verdict(player.state.play, story) == verdict


@pytest.mark.parametrize(
    ("story", "index", "caption"),
    [
        (Story(Findings(), None), 0, "At the start"),
        (fair(last=0.25), 1, "After move 1 · Chance to win: 25%"),
        (all_seeing(1, 0), 1, "After move 1 · Not winnable"),
        (all_seeing(1, 0.5), 1, "After move 1"),
    ],
)
def test_a_reviews_caption(story, index, caption):
    assert wording.caption(story, index, first_move=0) == caption


def test_a_review_marks_the_costly_move_and_then_shows_the_better_one():
    player = answer_all(Player.at("k3-3", ["AHf", "d", "d"]).do("review"))
    assert player.notice == Notice(
        "Move 2 was a mistake: turning the stock. Find a better move.",
        (Offer("Why?", "review-reveal"), Offer("Try from here", "review-try")),
        "d",
        stays=True,
        guess=True,
    )
    assert player.do("review-earlier").offers == ["Costly moves", "Try from here"]
    assert (player.notice.move, player.around.graph.marks) == (None, ((1, True),))
    better = player.accept("Costly moves").accept("Why?").notice
    assert better.text.startswith("Here is a better way. It empties a column for a King.")
    assert better[1:] == (
        (Offer("Try from here", "review-try"),),
        "ADf",
        True,
        False,
        False,
        ("ADf",),
    )
    assert player.do("review-later").do("review-earlier").notice.move == "d"
    stops = [player.do("review-go", index).view.moves for index in ("0", "-1", "3", "4")]
    assert (stops, player.do("review-next").view.moves) == ([0, 0, 3, 3], 1)


@pytest.mark.parametrize(
    ("deal", "reply", "comment"),
    [
        ("k3-3", None, "Thinking…"),
        ("k3-3", {"good": True}, "Well found! Play on if you like."),
        ("k3-3", {"mistake": True}, "There is a better move than that."),
        ("k3-3", {}, "That is too close to call."),
        (
            "k3-49",
            {"good": True},
            "A good move on what could be seen. The hidden cards have already lost this game.",
        ),
    ],
)
def test_the_fair_players_word_on_practice(deal, reply, comment):
    player = answer_all(Player.at(deal, ["d", "d", "d"]).do("review"))
    preferred = player.accept("Why?").notice.move
    other = next(m for m in player.view.table.position.legal_moves() if m not in (preferred, "d"))
    worker = player.play(other).host.workers[-1]
    (request,) = (each for each in worker.open.values() if each["job"] == "judge")
    if reply is not None:
        worker.post({"drop": request["id"]})
        worker.replied(json.dumps({"id": request["id"], **reply}))
        player.think()
    assert player.notice == Notice(comment, (Offer("Back to the review", "back"),), stays=True)


def test_the_solvers_word_on_practice_in_pyramid():
    player = answer_all(Player.at("py-5", LOST["py-5"].split()).do("review"))
    better = player.accept("Why?").notice
    assert (better.proved, player.do("review-try").around.subtitle) == (True, "Practice")
    told = {}
    for move in player.game.history.position.legal_moves():
        told[move] = player.play(move).think().message
        player.do("undo")
    assert told.pop("5C8H") == "That is the move that you made. Undo, and try another."
    assert told.pop(better.move) == "Well found! Play on if you like."
    player.do("restart").play(*"ddddddd").think()
    assert player.message.endswith("This game cannot be won from here.")


@pytest.mark.parametrize(
    ("address", "notice"),
    [
        (
            "",
            Notice(
                f"{WELCOME} Every deal can be won.",
                (Offer("Quick tour", "lesson", "tour"), HOW_TO_PLAY),
            ),
        ),
        ("#deal=k3-3", Notice(f"Opened deal 3 of Turn 3. {WELCOME}")),
        (
            "#deal=k3-" + "".join(Player(link("k3-3")).game.history.deal.deck),
            Notice(f"Opened a custom deal of Turn 3. {WELCOME}"),
        ),
    ],
)
def test_a_first_visit(address, notice):
    assert Player(address).notice == notice


def test_the_ways_of_coming_to_a_game():
    player = Player.at("k3-3", ["d"])
    first, custom = way_back(player.game.id), "k1-" + "".join(player.game.history.deal.deck)
    assert player.do("new-game").notice == Notice("", (first,))
    assert player.screen.said[-1] == f"Turn 3, deal {player.around.deal[3:]}"
    assert player.do("restart").notice == Notice("The same deal, from the start.", (first,))
    assert player.do("daily").notice == Notice("The daily deal for 15 June 2026.", (first,))
    assert player.do("switch", "k1").notice == Notice(
        f"{WELCOME} Every deal can be won.", (HOW_TO_PLAY,)
    )
    assert player.do("resume", "gone").message == "That game is no longer saved."
    player.follow(link(custom)).play("d")
    assert player.follow(link(custom)).message == "Carrying on with a custom deal of Turn 1."
    player.follow(link("k1-5")).play("d")
    assert player.follow(link("k1-5")).message == "Carrying on with deal 5 of Turn 1."
    assert player.follow("#deal=k3-3&moves=KSf").message == (
        "That link could not be opened. Move 1 is illegal. The King of spades is not free to move."
    )
    for command in ("replay", "review-past"):
        assert player.do(command, "k3-3 KSf").message.startswith(
            "That game cannot be replayed. Move 1"
        )
    assert Player().do("review").message == "There is no move to review yet."


def test_a_past_game_opens_at_its_start_and_leads_back_to_ones_own_game():
    for command in ("replay", "review-past"):
        player = Player.at("k1-1", ["d"]).do("lesson", "tour").do(command, "k3-3 AHf d")
        assert (player.played, player.game.history.moves) == ([], ["AHf", "d"])
        assert player.do("back" if player.around.graph else "leave").around.deal == "k1-1"


def test_a_linked_position_that_is_lost_already_is_said_so_until_the_player_goes_on():
    player = Player.at("k1-1", ["d"])
    back = way_back(player.game.id)
    text = "This game cannot be won from here. Play on if you like."
    assert player.follow(link("k3-4", LOST["k3-4"].split())).think().notice == Notice(
        text, (back, NEW_GAME)
    )
    assert player.play("d").think().notice is None


def test_a_recovered_game_can_be_carried_on_or_left():
    player = Player.at("k3-3", ["AHf", "d"])
    key = f"game:{player.game.id}"
    player.storage[key] = player.storage[key].replace("AHf d", "AHf KSf")
    text = "Your saved game was damaged. We could recover 1 move of it."
    assert Player("", player.storage).notice == Notice(
        text, (Offer("Carry on", "dismiss"), NEW_GAME)
    )


def test_a_record_of_results_with_nothing_left_is_said_to_be_lost():
    player = Player("", Storage({"result:a": "{"})).do("dismiss")
    player.host.pass_time(3000)
    assert player.message == "A record of your past games was damaged, and could not be recovered."


def test_hints():
    player = Player.at("k3-3", ["AHf", "ADf", "3D5", "d", "d"]).do("undo").do("hint")
    player.host.pass_time(4000)
    assert player.message == (
        "A guess: Turn the stock for the 7 of hearts. That card fits on the 8 of spades."
    )
    shown = Player.at("k3-3", ["ADf"]).do("show-me")
    assert (shown.message, shown.offers) == ("Thinking…", ["Pause", "Step", "Take over"])
    assert (shown.think().notice.move, shown.notice.proved) == ("AHf", True)
    lost = Player.at("k3-4", LOST["k3-4"].split()).do("rewind")
    assert lost.message == "Looking for the move that lost the game…"
    assert lost.think().message.startswith("Back where you can still win. Move 9 lost it")
    assert lost.offers == ["Hint", "Review"]
    hint = lost.do("redo").do("hint").notice
    assert (lost.offers, hint.guess, hint.proved) == (["Rewind", "Review", "New game"], True, False)


def test_the_end_of_a_replay():
    player = Player.at("k3-3", ["d"]).follow(link("py-19", moves_of("py-19")))
    assert player.around.win == (
        "End of the replay",
        "Won in 51 moves. A replay is not counted as your game.",
        (("Score", "1,280", "", False),),
        (),
        (LEAVE, Offer("Play it yourself", "restart")),
        None,
    )
    assert (player.notice, player.around.subtitle) == (None, "Replay")
    assert player.do("undo").notice[:4:3] == ("Replay: move 50 of 51.", True)
    assert player.play("d").message.startswith(
        "This is a replay: only its own moves can be made.\n"
    )


def test_the_tours_deal_can_be_played_to_a_win():
    player = Player().do("lesson", "tour").play(*(move for move, _words in TOUR_STEPS))
    while not player.game.won:
        player.play(player.do("hint").think().notice.move)
    player.host.pass_time(10_000)
    title, remark, *_figures, offers, _medal = player.around.win
    assert (title, remark, player.notice) == (
        "You won!",
        "This is practice: it changes no result.",
        None,
    )
    assert [offer.label for offer in offers] == ["Back to my game", "Learn"]


@pytest.mark.parametrize(
    ("left", "offer"),
    [
        (["look", "king"], Offer("Next lesson", "lesson", "king")),
        (["look"], Offer("Next lesson", "lesson", "look")),
        ([], Offer("Learn", "open", "lessons")),
    ],
)
def test_a_lesson_leads_to_the_next_that_is_not_done(left, offer):
    player = Player().do("lesson", "deeper")
    for name in LESSONS.keys() - {"deeper", *left}:
        tick(player.state.store, name)
    while not player.game.won:
        player.play(player.do("hint").think().notice.move)
    player.host.pass_time(10_000)
    puzzles = Offer("Three puzzles", "puzzle", "lesson,k3,deeper,0")
    assert player.notice[1:4] == ((puzzles, offer, LEAVE), None, True)


def test_what_a_screen_reader_hears():
    player = Player.at("k3-3", ["AHf"])
    assert player.key("read").screen.said[-1].endswith(" Score 15.")
    assert player.key("undo").screen.said[-1] == "Undone: the Ace of hearts to its foundation."
    player.play(*own_moves("k3-3")).host.pass_time(10_000)
    (told,) = (words for words in player.screen.said if words.startswith("You won!"))
    assert (player.around.win.remark in told, told.endswith(" Score 480.")) == (True, True)


def test_keys_for_commands():
    player = Player.at("k3-3")
    assert (player.key("keys").screen.opened, player.do("share").screen.opened[-1]) == (
        ["keys", "share"],
        "share",
    )
    assert (player.key("hint").message, player.key("cancel").message) == ("Thinking…", "")


def test_a_tap_moves_the_keyboards_focus_to_its_card():
    player = Player.at("k3-3")
    assert (player.tap("4C").view.focus, player.state.scene.keyed) == ("4C", None)


def test_the_report_of_an_import():
    first, *rest = moves_of("py-19")
    here, there = Player.at("py-19", [first]), Player.on_another_device()
    there.take_in(here.export())
    there.do("resume", here.game.id).play(*rest).do("new-game").play("d").do("new-game")
    there.play("d").follow(link("k3-3")).play("d").set("sound", True)
    here.intend(backups.import_file, there.export().encode())
    here.intend(
        backups.import_file,
        there.do("lesson", "tour").play(*(m for m, _ in TOUR_STEPS)).export().encode(),
    )
    assert [report.text for report in here.screen.reports] == [
        "Imported 2 results. Imported 2 games in progress: find them under Games. "
        "1 of your games was finished on the other device. Imported your settings.",
        "Imported the rest of that file, and kept it whole.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "It was damaged, and has been set aside."),
        ('{"version":2}', "It comes from a newer version of Turn Three."),
    ],
)
def test_a_saved_game_that_cannot_be_opened(text, cause):
    player = Player.at("k3-3", ["d"])
    first = player.game.id
    player.follow(link("k1-1")).storage[f"game:{first}"] = text
    assert player.do("resume", first).message == f"Your saved game could not be opened. {cause}"
    assert player.around.deal == "k1-1"


def test_a_link_to_another_game_in_progress_offers_the_way_back():
    player = Player.at("k3-3", ["d"]).follow(link("k1-1")).play("d")
    back = way_back(player.game.id)
    assert player.follow(link("k3-3")).notice.offers == (back,)


def test_what_surrounds_the_table():
    player = Player.at("v3-3", ["ADf"]).think().do("hint").set("pick_first", True)
    around, view = player.around, player.view
    assert (around.title, around.subtitle, around.mode) == ("Vegas Turn 3", "Deal 3", "game")
    assert (around.game_id, around.saving, around.ghost is None) == (player.game.id, True, False)
    assert (around.can_undo, around.can_redo, around.can_finish, around.paused) == (
        True,
        False,
        False,
        False,
    )
    assert (view.size, view.picked, view.dragging, view.untouched) == (
        (1440, 840, False),
        (),
        False,
        False,
    )
    assert (player.tap("6S").view.picked, player.around.ghost) == (("6S",), None)
    player.hold("6S", (5, 5))
    assert (player.view.picked, player.view.dragging) == ((), True)
    assert (player.do("undo").around.can_redo, player.do("new-game").view.untouched) == (True, True)


def test_show_me_says_nothing_once_it_has_won():
    player = Player.at("k3-3", own_moves("k3-3")[:-1]).think().do("show-me").do("step")
    assert (player.game.won, player.around.win, player.notice) == (True, None, None)
    player.host.pass_time(10_000)
    assert player.do("hint").notice == Notice("This game is won.", (NEW_GAME,), "none", proved=True)
