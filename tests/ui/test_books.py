"""Dead ends, stakes, deals played again, moves made for the player, and the bankroll."""

import json
from functools import cache

import pytest

from engine.deals import read_deal
from engine.history import History
from engine.klondike.advice import quick_hint
from engine.tables.daily import daily_deal
from solver.solve import solve
from solver.verdict import completed
from support.fakes import Player
from support.positions import DEAD_STOCK, LOST, link, moves_of
from support.quick_solver import answer_all
from ui.app import commands, greeting
from ui.progress.medals import Medal, medals
from ui.progress.statistics import counted, statistics_of
from ui.stored.facts import DEAD_END
from ui.stored.game import Mark
from ui.stored.results import Result

WIN = moves_of("py-19")
DAY = 24 * 3600 * 1000
YEAR = 365 * DAY


@cache
def winning_moves(deal):
    """Up to where the automatic finish takes over."""
    history = History(read_deal(deal))
    history.replay(completed(solve(deal[:2], history.position, 200_000)).line)
    history.undo()
    return history.moves[: history.cursor + 1]


def win(player, deal="py-19"):
    player.follow(link(deal)).play(*(WIN if deal == "py-19" else winning_moves(deal)))
    player.host.pass_time(10_000)
    return player


def play_out(player, deal):
    """Make the obvious moves of a Vegas game, and turn what is left of the stock."""
    player.follow(link(deal))
    while (line := quick_hint(player.view.table.position)) or player.view.table.position.turn():
        player.play(*line) if line else player.key("turn")
    return answer_all(player)


def stake(player):
    """A Vegas game that adds -52."""
    return player.do("switch", "v1").play("d").do("new-game")


def figures(player):
    return statistics_of(counted(player.results))


def endings(player):
    lost = {True: "lost", False: "given up"}
    return ["won" if r.won else lost[r.fact(DEAD_END)] for r in player.results]


def test_a_vegas_game_counts_at_its_dead_end_and_stays_before_a_reset():
    player, scores = Player(), []
    for deal in ("v1-1", "v1-2", "v3-2"):
        scores.append(play_out(player, deal).view.score)
        assert (player.notice.move, player.bankroll) == ("none", sum(scores))
    assert (endings(player), figures(player).best_score) == (["lost"] * 3, max(scores))
    assert player.intend(commands.reset_bankroll).do("new-game").bankroll == 0
    assert player.intend(commands.undo_bankroll_reset).bankroll == sum(scores) != 0


@pytest.mark.parametrize("reset", [False, True])
def test_undo_leaves_a_dead_ends_result_and_playing_on_revises_it(reset):
    player = play_out(Player(), "v1-2")
    (lost,) = player.results
    if reset:
        player.intend(commands.reset_bankroll)
    while player.around.can_undo:
        player.do("undo")
    assert player.reloaded().results[0].summary == lost.summary
    assert player.do("new-game").results[0].summary == lost.summary
    player.accept("Back to my game").play("d").do("new-game")
    assert ([result.score for result in player.results], lost.score > -52) == ([-52], True)
    assert player.bankroll == (0 if reset else -52)


def test_a_move_at_a_dead_end_revises_the_result_and_leaves_the_clock_stopped():
    player = Player.at("k3-100108", DEAD_STOCK.split()[1:])
    for _turn in range(7):
        answer_all(player.key("turn"))
    moves = player.results[0].moves
    assert player.key("turn").results[0].moves == moves + 1
    assert (len(player.results), player.game.clock.running) == (1, False)


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize("then", ["stay", "park", "new-game"])
def test_a_dead_end_is_a_loss_whatever_is_done_next(then, fair):
    player = Player().set("fair_coach", fair).follow(link("k3-100108"))
    player.play(*DEAD_STOCK.split()[1:])
    assert player.results == []
    for _turn in range(8):
        answer_all(player.key("turn"))
    if then != "stay":
        player.do("new-game") if then == "new-game" else player.follow(link("k1-1"))
        assert player.accept("Back to my game").around.deal == "k3-100108"
    other = Player.on_another_device()
    other.take_in(player.export())
    assert endings(player.reloaded()) == endings(other) == ["lost"]


def test_giving_up_at_a_dead_end_is_a_loss_and_elsewhere_is_not():
    player = answer_all(Player.at("k3-100108", DEAD_STOCK.split()[1:])).do("new-game")
    answer_all(player.follow(link("k3-4")).play(*LOST["k3-4"].split())).do("restart")
    assert endings(player) == ["lost", "given up"]


def test_a_game_that_is_rewound_from_its_dead_end_and_won_is_one_win():
    player = Player.at("py-5", LOST["py-5"].split())
    while moves := player.game.history.position.legal_moves():
        player.play(moves[0])
    assert endings(player) == ["lost"]
    player.think().accept("See why").accept("Rewind")
    assert (endings(player), Mark.GIVEN_UP in player.game.marks) == (["lost"], False)
    while not player.game.won:
        player.play(player.do("hint").notice.move)
    assert endings(player) == ["won"]


def test_a_dead_end_that_came_with_a_link_is_no_loss():
    deal, *moves = DEAD_STOCK.split()
    assert answer_all(Player(link(deal, moves)).do("hint")).do("new-game").results == []


def test_the_stake_is_due_from_the_first_move():
    assert Player.at("v3-3").do("new-game").bankroll == 0
    player = Player.at("v3-3", ["d"]).do("undo").do("new-game")
    assert (player.bankroll, player.parked) == (-52, [])
    assert Player.on_another_device().take_in(player.export()).results == 1


@pytest.mark.parametrize("archived", [False, True])
def test_a_deal_already_won_adds_nothing(archived):
    player = win(Player(), "v3-3")
    first = figures(player)
    if archived:
        player.result_log.pack(replays=1)
        stake(player).result_log.pack(replays=1)
        player.do("switch", "v3")
        first = figures(player)
    bankroll = player.bankroll
    assert win(player, "v3-3").around.win.honours == (
        "You had won this deal already, so this win adds nothing.",
    )
    player.do("restart").play("d").do("new-game")
    assert (figures(player), player.bankroll, bankroll) == (first, bankroll, 208 - 52 * archived)


def test_the_same_cards_count_again_in_another_game_and_a_custom_deal_does_not():
    player = win(win(Player(), "v3-3"), "k3-3")
    custom = "py-" + "".join(read_deal("py-19").deck)
    for _time in range(2):
        player.follow(link(custom)).play(*WIN)
    assert [result.variant for result in counted(player.results)] == ["v3", "k3", "py"]


def test_a_dailys_medal_may_improve_on_a_second_win():
    player = Player().do("switch", "py")
    deal = daily_deal("py", player.host.day).id
    player.do("daily").do("hint").play(*winning_moves(deal))
    assert medals(player.results) == {player.host.day: Medal.BRONZE}
    assert win(player, deal).around.win.medal == Medal.SILVER
    assert (medals(player.results)[player.host.day], figures(player).won) == (Medal.SILVER, 1)


STUDIES = {
    "nothing": lambda player: player.do("hint"),
    "show me": lambda player: player.think().do("show-me").do("step"),
    "review": lambda player: player.do("review"),
    "practice": lambda player: player.do("review").do("review-try").play("d").do("leave"),
    "replay": lambda player: player.do("replay", "py-19 d").do("step"),
}


@pytest.mark.parametrize("study", STUDIES)
def test_a_new_game_of_a_deal_that_was_studied_is_a_helped_one_on_any_device(study):
    player = STUDIES[study](Player.at("py-19", WIN[:1])).do("restart")
    other = Player.on_another_device()
    other.take_in(player.export())
    for device in (player, other.do("switch", "py").follow(link("py-19")).do("restart")):
        assert device.play(*WIN).results[-1].outcome == ("C" if study == "nothing" else "H")


def test_moves_that_came_with_a_link_earn_no_pay_streak_or_victory():
    *moves, last = winning_moves("v3-3")
    player = win(Player()).follow(link("v3-3", moves) + "&beat=999.999.100").play(last)
    player.host.pass_time(10_000)
    rivalry, bankroll = player.around.win.honours
    assert rivalry.startswith("Your friend's result still stands: moves were made for you")
    assert (bankroll, figures(player).streak, figures(player).won) == ("Bankroll: 0", 1, 2)
    assert win(player, "v3-3").bankroll == 208, "it can still be won by the player"


@pytest.mark.parametrize("to_the_end", [False, True])
def test_show_me_leaves_the_pay_as_it_stood_when_it_took_over(to_the_end):
    player = Player.at("v3-3", ["AHf"]).think().do("show-me")
    player.host.pass_time(300_000 if to_the_end else 20_000)
    assert player.view.score > -47
    assert (player.do("new-game").bankroll, figures(player).best_score) == (-47, None)


def test_an_earlier_releases_assisted_win_pays_nothing():
    assisted = Result("a", "v3", "A", 1, 1, 1, 208)
    assert Player().state.context.bankroll.total([assisted, assisted._replace(outcome="H")]) == 208


def later(*players):
    for player in players:
        player.storage.clock += 2 * DAY


def swap(one, other):
    one.take_in(other.export())
    other.take_in(one.export())
    return one.bankroll, other.bankroll


@pytest.mark.parametrize("once_fast", ["neither", "this device", "the other"])
def test_each_game_is_on_its_true_side_of_a_reset(once_fast):
    here, there = Player(), Player.on_another_device()
    for name, player in (("this device", here), ("the other", there)):
        player.storage.clock += YEAR * (name == once_fast)
        stake(player).storage.clock -= YEAR * (name == once_fast)
    later(here, there)
    stake(there)
    later(here, there)
    here.intend(commands.reset_bankroll)
    older = there.export()
    here.take_in(older)
    assert here.bankroll == 0
    later(here, there)
    stake(here), stake(there)
    assert swap(here, there) == (-104, -104)
    later(here, there)
    there.intend(commands.undo_bankroll_reset)
    assert swap(here, there) == (-260, -260)


def test_games_count_after_a_reset_that_was_made_while_the_clock_was_fast():
    here, there = stake(Player()), Player.on_another_device()
    here.storage.clock += YEAR
    here.intend(commands.reset_bankroll).storage.clock -= YEAR
    later(here, there)
    assert stake(here).bankroll == -52
    later(here, there)
    assert swap(here, stake(there)) == (-104, -104)


def test_a_game_dated_ahead_stays_out_when_its_date_comes():
    player = Player()
    player.storage.clock += YEAR
    for _game in range(13):
        stake(player).host.pass_time(5000)
    player.storage.clock -= YEAR
    player.intend(commands.reset_bankroll).storage.clock += 2 * YEAR
    assert player.bankroll == 0


def test_resets_are_undone_one_by_one_and_a_new_one_is_not_an_old_one():
    player, seen = Player(), []
    for _reset in range(2):
        stake(player).intend(commands.reset_bankroll)
    while player.state.context.bankroll.can_undo:
        seen.append(player.intend(commands.undo_bankroll_reset).bankroll)
    assert (seen, player.intend(commands.reset_bankroll).bankroll) == ([-52, -104], 0)


def test_an_earlier_releases_reset_holds():
    player = stake(stake(Player()))
    assert player.set("bankroll_from", player.results[0].order).bankroll == -52
    assert not player.state.context.bankroll.can_undo


@pytest.mark.parametrize(
    ("beat", "verdict"),
    [
        ("96.50.1280", "You beat your friend on time"),
        ("94.52.1280", "Your friend's result still stands, on time"),
        ("10.50.1279", "You beat your friend on points"),
        ("99.52.1281", "Your friend's result still stands, on points"),
        ("95.60.1280", "A tie with your friend"),
    ],
)
@pytest.mark.parametrize("again", ["restart", "deal-again"])
def test_the_result_to_beat_stays_with_its_deal_and_the_verdict_shows_both(again, beat, verdict):
    seconds, moves, score = map(int, beat.split("."))
    theirs = f"{seconds // 60}:{seconds % 60:02} · {moves} moves · {score:,} points"
    player = Player(f"#deal=py-19&beat={beat}").play("d")
    player.do(again) if again == "restart" else player.do("new-game").do(again, "py-19")
    assert theirs in player.message
    player = player.reloaded()
    assert greeting.result_to_beat(player.state) == f"The result to beat: {theirs}."
    player.play(WIN[0]).host.pass_time(95_000)
    told = f"{verdict}\nYou: 1:35 · 51 moves · 1,280 points\nYour friend: {theirs}"
    assert told in player.play(*WIN[1:]).around.win.honours


def test_an_earlier_releases_game_keeps_its_result_to_beat_through_a_restart():
    player = Player.at("py-19", ["d"])
    facts = {"version": 1, "facts": {"rival": "95.51.1280"}}
    player.storage[f"game-facts:{player.game.id}"] = json.dumps(facts)
    assert "1:35 · 51 moves" in Player("", player.storage).do("restart").message


@pytest.mark.parametrize("second", ["won", "given up"])
def test_the_forks_of_a_game_have_one_result(second):
    here, there = Player.at("py-19", WIN[:1]), Player.on_another_device()
    there.take_in(here.export())
    there.do("resume", here.game.id).play("d")
    swap(here.play(WIN[1]), there)
    assert here.game.id != there.game.id
    here.play(*WIN[2:])
    there.do("undo").play(*WIN[1:]) if second == "won" else there.do("new-game")
    swap(here, there)
    assert (endings(here), here.results) == (["won"], there.results)


@pytest.mark.parametrize(("undone_here", "undone_there"), [(0, 0), (1, 0), (0, 2)])
def test_two_saves_at_one_move_merge_to_the_longer_time_and_one_cursor(undone_here, undone_there):
    here, there = Player.at("k3-3", ["AHf", "ADf", "d"]), Player.on_another_device()
    there.take_in(here.export())
    there.do("resume", here.game.id).host.pass_time(600_000)
    for player, undone in ((here, undone_here), (there, undone_there)):
        for _undo in range(undone):
            player.do("undo")
        player.do("open", "backup")
    swap(here, there)
    for player in (here, there, here.reloaded()):
        assert (player.view.time, player.view.moves) == ("10:00", 3 - undone_there)


def test_the_further_save_takes_the_longer_time_too():
    here, there = Player.at("k3-3", ["AHf"]), Player.on_another_device()
    there.take_in(here.export())
    here.host.pass_time(600_000)
    swap(here.do("open", "backup"), there.do("resume", here.game.id).play("d"))
    assert [(player.view.time, player.played) for player in (here, there)] == [
        ("10:00", ["AHf", "d"])
    ] * 2


def test_a_game_with_no_move_on_the_table_is_not_listed():
    player = Player.at("k3-3", ["d"]).do("undo").follow(link("k3-4")).play("d").follow(link("k3-5"))
    assert [save.deal for save in player.parked] == ["k3-4"]
