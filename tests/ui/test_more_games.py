"""FreeCell, Spider and TriPeaks on the table."""

import random
from functools import cache
from itertools import combinations, product
from operator import add

import pytest

from engine.deals import read_deal
from engine.position import TURNS
from engine.spider.position import Spider
from solver.solve import solve
from solver.verdict import completed
from support.boxes import overlap
from support.fakes import Player
from support.positions import history_of, link
from support.quick_solver import answer_all
from ui.table.layout import Box, Room
from ui.variants.catalogue import presenter_of

DEALS = ["fc-1", "s1-1", "s2-3", "s4-3", "tp-541"]
PHONE = (390, 730)


@cache
def win_of(deal):
    return completed(solve(deal[:2], read_deal(deal).start(), 100_000)).line


def spider(*columns, stock=""):
    piles = [tuple(cards.split()) for cards in (*columns, *["KS"] * (10 - len(columns)))]
    return Spider(tuple(stock.split()), ((),) * 10, tuple(piles), ())


@pytest.mark.parametrize("deal", DEALS)
def test_a_game_is_won_by_sloppy_drags_and_counts_once(deal):
    player, chance = Player(link(deal), size=PHONE).set("send_safe", False), random.Random(1)
    for number, move in enumerate(win_of(deal), 1):
        if player.game.won:
            break
        presenter, position, layout = player.view.table
        if move in TURNS:
            player.tap("stock")
        else:
            (card, *_run), target = presenter.handling.pointed_at(position, move)
            slips = (chance.uniform(-0.25, 0.25) * layout.card_width for _axis in "xy")
            player.drag(card, tuple(map(add, player.point(layout.top(target)), slips)))
        assert player.played[number - 1 : number] == [move]
    player.host.pass_time(9000)
    assert player.around.win
    assert [result.outcome for result in player.reloaded().results] == ["C"]


@pytest.mark.parametrize("deal", DEALS)
def test_a_game_is_won_by_keys(deal):
    player = Player(link(deal)).set("send_safe", False)
    for move in win_of(deal):
        if move in TURNS:
            player.key("turn")
        elif not player.game.won:
            table = player.view.table
            player.focus_on(table.presenter.handling.pointed_at(table.position, move)[0][0])
            key = {"T": "0", **dict.fromkeys("abcd", "c")}.get(move[-1], move[-1])
            player.key("enter") if deal.startswith("tp") else player.key("send", key)
    assert player.game.won


@pytest.mark.parametrize("deal", DEALS)
def test_every_pile_and_label_lies_on_the_table_and_clear_of_the_others(deal):
    positions = history_of(deal, win_of(deal)).positions
    sizes = [(320, 470, False), (390, 730, False), (442, 314, True), (624, 390, True)]
    sizes += [(820, 1066, False), (1440, 844, False), (2560, 1380, False)]
    for size, flag in product(sizes, ("", "left_handed", "large_print", "low_stock")):
        room = Room(*size, **{flag: True} if flag else {})
        table = Box(0, 0, room.width, room.height)
        for position in (*positions[::25], positions[-1]):
            layout = presenter_of(deal[:2]).layout(position, room, None)
            piles = [layout.zone(name) for name in layout.slots]
            for box in (*piles, *map(layout.box, layout.spots)):
                assert (box.joined(table), overlap(box, layout.band)) == (table, 0), room
            assert not any(overlap(one, other) for one, other in combinations(piles, 2)), room


def test_freecell_sends_safe_cards_home_and_stays_on_the_solvers_line():
    player = Player(link("fc-1")).think()
    while not player.game.won:
        player.play(player.do("hint").notice.move)  # with no more thinking
    assert not Player(link("fc-3")).set("send_safe", False).play("4S8").played[1:]
    assert Player(link("fc-3")).play("4S8").played[1] == "AHf"


def test_freecell_says_how_many_cards_can_move():
    moves = "JCa 9C7 TD2 KSb 4C7 QDc ACf 2Cf 3D7 5S8 4H8 ASf 7C2 5S5 7Hd QD4 KC8"
    player = Player(link("fc-9", moves.split()))
    assert player.view.slots["capacity"].figure == "2"
    assert player.tap("6H").message.startswith("Only 2 cards can move there now.")
    assert player.tap("JC").view.slots["capacity"].figure == "3"
    assert player.tap("6H").view.slots["capacity"].figure == "6"


def test_a_card_dropped_on_a_full_cell_takes_an_empty_one():
    assert Player.at("fc-1", ["6Sa"]).drag("9C", "ca").played == ["6Sa", "9Cb"]


def test_freecell_tells_the_truth_about_11982_and_goes_on_to_the_next_number():
    player = Player(link("fc-11982")).think()
    assert player.message.startswith("This deal cannot be won.")
    assert player.do("next-number").around.deal == "fc-11983"


def test_a_freecell_review_calls_the_losing_move_a_mistake_and_says_why():
    player = Player("#puzzle=fc-2").think()
    start, right = player.game.history, player.state.play.outlook.line[0]
    wrong = next(cards[-1] for cards in start.position.columns if cards[-1] != right[:2]) + right[2]
    player = answer_all(Player(link(start.deal.id, [*start.played, wrong])).do("review"))
    assert "lost the game, and that could be seen" in player.message
    assert "takes the cell that" in player.accept("Why?").message


def test_a_freecell_puzzle_is_not_solved_by_changing_cells():
    player = Player("#puzzle=fc-1").think()
    right, cells = player.state.play.outlook.line[0], player.game.history.position.cells
    assert player.play(cells[0] + right[2]).think().around.puzzle == "open"
    assert player.play(right[:2] + "a").think().around.puzzle == "solved"


@pytest.mark.parametrize(
    ("columns", "move"),
    [
        (("6H", "7S", "7H", ""), "6H13"),
        (("6H", "7H", "8H 7H-2"), "6H13"),
        (("6H", "", "8S 7S", "7S-2"), "6H14"),
        (("9S 6H", ""), "6H12"),
        (("6H", ""), None),
    ],
)
def test_a_spider_tap_prefers_the_same_suit(columns, move):
    assert presenter_of("s2").handling.tap(spider(*columns), "6H", picking=False) == move


def test_spider_dims_what_cannot_move_and_shows_the_column_that_stops_a_deal():
    presenter, position = presenter_of("s2"), spider("8H 7S 6S", "", stock="AS " * 10)
    spots = presenter.layout(position, Room(*PHONE), None).spots
    assert [spots[card].dimmed for card in position.columns[0]] == [True, False, False]
    assert presenter.handling.refusal(position, None).shaken == "t2"
    assert presenter.coaching.guess(position, None) == ("6S12",)
    assert not presenter.coaching.has_useful_move(spider())


def test_a_spider_hint_does_not_wait_for_the_proof_and_says_so():
    player = Player(link("s4-3")).do("hint")
    player.host.pass_time(900)
    assert (player.message[:8], player.notice.proved) == ("A guess:", False)
    player.think()
    assert (player.message[:16], player.notice.proved) == ("Without peeking:", False)
    player.host.workers[-1].work(until=lambda: player.view.outlook == "winnable")
    assert (player.notice.move, player.notice.proved) == (win_of("s4-3")[0], True)


def test_spider_keeps_its_winning_line_through_a_reload_while_it_is_followed():
    line = win_of("s2-3")
    player = Player(link("s2-3")).think().play(*line[:20]).reloaded()
    assert (player.view.outlook, player.do("hint").notice.move) == ("winnable", line[20])
    other = next(move for move in player.game.history.position.legal_moves() if move != line[20])
    player = player.play(other).reloaded()
    assert player.view.outlook == "checking"
    assert player.do("undo").do("hint").notice.move == line[20]


def test_tripeaks_shows_the_streak_and_teaches_what_fits():
    player = Player(link("tp-541"))

    def figures():
        return [player.view.slots[name].figure for name in ("streak", "worth")]

    assert figures() == ["0", "+100"]
    player.tap("8C").tap("9C")
    assert figures() == ["2", "+500"]
    player.tap("TH").tap("turn")
    assert figures() == ["0", "+100"]
    assert player.tap("AS").message == "What fits now: King or 2."
    peak = player.game.history.position.cards[0]
    assert player.tap(peak).message == "A card turns up once both cards on it are gone."
