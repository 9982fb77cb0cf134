"""What a win is told, and what the results add up to."""

from datetime import date

from engine.tables.proven import proven_numbers
from solver.grades import grade_of
from solver.verdict import completed
from support.fakes import Player
from support.positions import link, moves_of
from ui.app import commands
from ui.progress.daily import days_of
from ui.progress.honours import honours
from ui.progress.medals import Medal, badges, medals
from ui.progress.sharing import message_of
from ui.progress.statistics import form_by_grade, started_afresh
from ui.stored.facts import PAR, SOLVER_MOVES
from ui.stored.results import Result


def result(order, outcome="C", seconds=300, moves=130, score=2900, day=None, of="k3", **facts):
    return Result(f"g{order}", of, outcome, order, seconds, moves, score, day, facts=facts)


def told(win, results):
    return honours(win, results, Player().state.context.bankroll)


def appraised(player):
    player.host.workers[-1].work(until=lambda: "·" in player.around.subtitle)
    return player


def win(player, seconds=95):
    first, *rest = moves_of("py-19")
    player.play(first).host.pass_time(seconds * 1000)
    return player.play(*rest)


def test_only_real_records_and_streaks_are_named():
    first, loss, faster = result(1), result(2, "L"), result(3, seconds=200)
    slower, assisted, third = result(4, seconds=400), result(5, "A", 1, 1, 9999), result(6, moves=9)
    every = [first, loss, faster, slower, assisted, third]
    assert [told(one, every) for one in (first, faster, slower, assisted, third)] == [
        (("Your first Turn 3 win",), set()),
        ((), {"time"}),
        ((), set()),
        ((), set()),
        (("3 wins in a row: your best",), {"moves"}),
    ]


def test_a_win_is_set_against_par_and_its_grade_is_shown_and_kept():
    player = win(appraised(Player.at("py-19")))
    (won,) = player.reloaded().results
    par = won.fact(PAR)
    assert 40 < won.fact(SOLVER_MOVES) < par < 80
    assert [figure[:3] for figure in player.around.win.figures] == [
        ("Time", "1:35", ""),
        ("Moves", "51", f"Par {par}"),
        ("Score", "1,280", ""),
    ]
    assert player.around.subtitle == f"{won.facts['grade'].title()} · Deal 19"
    assert "Your first Pyramid win" in player.screen.said


def test_a_day_keeps_its_best_medal_and_a_whole_month_earns_a_badge():
    february = days_of(date(2026, 2, 1))
    results = [result(n, "H", day=day, par=200) for n, day in enumerate(february)]
    results += [result(30, day=february[0], par=130), result(31, day=february[1], par=129)]
    results += [result(32, "A", day=february[0]), result(33, day=february[2])]
    won = medals(results)
    assert [won[day] for day in february[:4]] == [Medal.GOLD, *[Medal.SILVER] * 2, Medal.BRONZE]
    assert (badges(won), badges(set(february[:-1]))) == ([february[0]], [])
    assert told(results[27], results).lines[-2:] == (
        "28 days in a row",
        "A badge for all of February 2026",
    )


def test_the_daily_deal_shows_from_the_table_until_it_is_played():
    player = Player()
    assert player.around.daily_waits
    assert player.do("daily").do("new-game").around.daily_waits
    player.do("daily").play("d").do("new-game")
    assert not player.reloaded().around.daily_waits
    player.host.day = date(2026, 6, 16)
    assert player.show().around.daily_waits


def test_form_goes_by_grade_in_runs_of_ten():
    results = [result(n, "C" if n > 18 else "H", grade="hard") for n in range(25)] + [result(30)]
    assert form_by_grade(results) == {"hard": [(5, 0), (10, 0), (10, 6)], "": [(1, 1)]}


def test_a_friend_is_shown_the_result_to_beat():
    text = message_of(win(Player.at("py-19")).game, "https://cards.example/")
    assert text == (
        "I won at solitaire, unaided: Pyramid, deal 19\n1:35 · 51 moves · 1,280 points\n"
        "Can you beat that? https://cards.example/#deal=py-19&beat=95.51.1280"
    )
    assert "The result to beat: 1:35 · 51 moves · 1,280 points." in Player(text.split()[-1]).message
    *moves, last = moves_of("py-19")
    assert "beat" not in message_of(Player(link("py-19", moves)).play(last).game, "")
    assert "beat" not in Player("#deal=py-19&beat=<b>").message


def test_a_new_players_deals_are_easy_until_two_wins_and_the_change_is_told():
    player = Player()
    for _ in range(2):
        assert player.game.grade == "easy"
        assert completed(grade_of(player.game.history.deal)) == "easy"
        win(appraised(player.follow(link("py-19")))).do("new-game")
    assert (player.game.grade, "Two wins!" in player.message) == ("any", True)
    assert player.do("new-game").message == ""


def test_a_random_deal_says_that_it_may_be_impossible_and_not_whether_it_is():
    player, verdicts = Player().intend(commands.choose_grade, "py", "random"), set()
    player.do("switch", "py")
    while len(verdicts) < 2:
        verdicts.add(player.do("new-game").think().view.outlook)
        assert player.message == "A random deal: it may be impossible."
    assert player.reloaded().around.subtitle.startswith("Random")


def test_a_difficulty_spares_a_linked_deal_and_is_kept_for_each_game():
    player = Player().do("switch", "py").follow(link("py-19"))
    assert player.intend(commands.choose_grade, "py", "hard").around.deal == "py-19"
    assert int(player.do("switch", "k3").around.deal[3:]) in proven_numbers("k3", "easy")
    assert player.do("switch", "py").around.deal == "py-19"
    assert int(player.reloaded().do("new-game").around.deal[3:]) in proven_numbers("py", "hard")


def test_vegas_shows_its_passes_announces_the_end_and_keeps_a_bankroll():
    player, captions = Player.at("v3-3", ["AHf"]), []
    while player.view.table.position.turn():
        captions.append(player.key("turn").view.slots["stock"].caption)
    assert list(dict.fromkeys(captions)) == [
        "2 more passes",
        "1 more pass",
        "Last pass",
        "No pass left",
    ]
    assert (player.message[:21], player.view.score) == ("The last pass is over", -47)
    assert player.think().do("hint").notice.move == "ADf"
    player.do("new-game").follow(link("v1-3")).play("d").do("new-game")
    assert player.bankroll == -47 - 52
    player.intend(commands.reset_bankroll).play("d").do("new-game")
    assert player.reloaded().bankroll == -52
    assert len(player.results) == 3


def test_the_first_vegas_deal_says_why_the_score_is_below_nothing():
    player = Player().do("switch", "v1")
    assert player.message.startswith("Vegas: a deal costs 52")
    assert "Vegas" not in player.do("new-game").message


def test_the_bankroll_on_the_table_moves_with_each_card_and_matches_the_books():
    player = Player.at("v3-3", ["AHf"])
    assert (player.around.bankroll, player.play("ADf").around.bankroll) == (-47, -42)
    assert player.do("undo").around.bankroll == -47
    assert player.do("new-game").reloaded().around.bankroll == player.bankroll - 52 == -99
    assert player.follow(link("k3-3")).around.bankroll is None


def test_the_end_of_a_vegas_game_says_what_it_cost():
    player = Player.at("v1-3")
    while moves := player.game.history.position.legal_moves():
        player.play(moves[-1]).think()
        if player.notice and "See why" in player.offers:
            break
    assert player.view.score < 0
    assert player.message.endswith(f"It cost you {-player.view.score} points.")


def test_statistics_started_afresh_keep_their_results_and_can_count_them_again():
    player = win(Player.at("py-19"))
    (first,) = player.results
    player.intend(commands.start_statistics_afresh, "py", first.order)
    preferences = player.reloaded().state.preferences
    assert [started_afresh(preferences, code) for code in ("py", "k3")] == [first.order, 0]
    assert player.results == [first]
    player.intend(commands.start_statistics_afresh, "py", 0)
    assert started_afresh(player.reloaded().state.preferences, "py") == 0
    faster = result(2, seconds=1)
    bankroll = player.state.context.bankroll
    assert honours(faster, [result(1), faster], bankroll).records == {"time"}
    assert not honours(faster, [result(1), faster], bankroll, since=1).records
