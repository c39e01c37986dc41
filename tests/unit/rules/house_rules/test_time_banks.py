from tests.support.rules.table import position


def test_spare_time_is_used_up_before_a_clock_runs_out():
    table = position(time_bank_s=100, dice=[4, 6])
    table.wait(129)
    assert table.waiting == ["ada:roll"]
    table.wait(1)
    assert (table.ada.time_bank_ms, table.ada.seconds_left, table.bob.time_bank_ms) == (0, 45, 100_000)


def test_spare_time_is_for_the_whole_game():
    table = position(time_bank_s=100)
    table.wait(70)
    table.ada.roll(4, 6)
    assert table.ada.seconds_left == 45 + 60


def test_a_prompt_move_neither_spends_nor_earns_spare_time():
    table = position(time_bank_s=100)
    table.wait(10)
    table.ada.roll(4, 6)
    assert table.ada.time_bank_ms == 100_000


def test_an_outage_spends_no_spare_time():
    table = position(time_bank_s=100)
    table.wait(40)
    table.outage(600)
    table.ada.roll(4, 6)
    assert table.ada.time_bank_ms == 90_000


def test_a_pause_spends_no_spare_time():
    table = position(time_bank_s=100)
    table.wait(40)
    table.ada.pause()
    table.wait(600)
    table.ada.resume()
    table.ada.roll(4, 6)
    assert table.ada.time_bank_ms == 90_000
