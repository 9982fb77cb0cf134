from engine.deals import read_deal
from engine.tables.proven import proven_numbers
from support.fakes import Player, Storage
from ui.app import commands


def test_first_visits_rarely_get_the_same_deal():
    deals = set()
    for seed in range(20):
        storage = Storage()
        storage.tabs = seed
        deals.add(Player("", storage).around.deal)
    assert len(deals) >= 18
    assert {read_deal(deal).variant for deal in deals} == {"k3"}


def test_new_game_takes_a_deal_that_the_worker_proved_earlier():
    player = Player()
    player.host.workers[0].work(until=lambda: "ready:k3:easy" in player.storage)
    player = player.reloaded().do("new-game")
    assert int(player.around.deal[3:]) not in proven_numbers("k3", "any")
    assert player.think().view.outlook == "winnable"
    assert player.around.deal[3:] not in player.storage["ready:k3:easy"]


def test_a_grade_is_dealt_at_once_but_never_over_a_game_in_progress():
    player = Player()
    player.intend(commands.choose_grade, "k3", "hard")
    assert int(player.around.deal[3:]) in proven_numbers("k3", "hard")
    player.play("d").intend(commands.choose_grade, "k3", "easy")
    assert (player.played, player.around.subtitle) == (
        ["d"],
        f"Hard · Deal {player.around.deal[3:]}",
    )
    assert int(player.reloaded().do("new-game").around.deal[3:]) in proven_numbers("k3", "easy")


def test_a_damaged_list_of_ready_deals_is_passed_over():
    storage = Storage({"ready:k3:easy": '{"version":1,"numbers":[true,-1,1e99,"7",3]}'})
    assert Player("", storage).around.deal == "k3-3"
