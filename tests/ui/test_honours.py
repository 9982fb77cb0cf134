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
from ui.progress.medals import Medal, medals, trophies
from ui.progress.sharing import message_of
from ui.progress.statistics import form_by_grade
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


def test_records_and_streaks_are_named():
    first, loss, faster = result(1), result(2, "L"), result(3, seconds=200)
    slower, assisted = result(4, seconds=400), result(5, "A", 1, 1, 9999)
    every = [first, loss, faster, slower, assisted]
    assert [told(one, every) for one in (first, faster, slower, assisted)] == [
        (
            "New records: Best time · Best score · Fewest moves",
            "Your first Turn 3 win: a streak begins",
        ),
        ("New record: Best time", "A new streak begins"),
        ("2 wins in a row: your best",),
        (),
    ]


def test_a_win_is_set_against_par_and_its_grade_is_shown_and_kept():
    player = win(appraised(Player.at("py-19")))
    (won,) = player.reloaded().results
    par = won.fact(PAR)
    assert 40 < won.fact(SOLVER_MOVES) < par < 80
    words = f"par of {par} moves!" if par >= 51 else f"this deal is {par} moves."
    assert words in player.around.win.remark
    assert player.around.subtitle == f"{won.facts['grade'].title()} · Deal 19"
    assert "Your first Pyramid win: a streak begins" in player.screen.said


def test_a_day_keeps_its_best_medal_and_a_whole_month_earns_a_trophy():
    february = days_of(date(2026, 2, 1))
    results = [result(n, "H", day=day, par=200) for n, day in enumerate(february)]
    results += [result(30, day=february[0], par=130), result(31, day=february[1], par=129)]
    results += [result(32, "A", day=february[0]), result(33, day=february[2])]
    won = medals(results, "k3")
    assert [won[day] for day in february[:4]] == [Medal.GOLD, *[Medal.SILVER] * 2, Medal.BRONZE]
    assert (trophies(won), trophies(set(february[:-1]))) == ([february[0]], [])
    assert told(results[27], results)[-3:] == (
        "Bronze medal: won",
        "28 days in a row",
        "A trophy for all of February 2026",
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
