"""The example server's saves, through kills and failing disks."""

import pytest
from web_server import DEAL, hex_ids


@pytest.fixture
def table(web_server):
    """A saved table where the token "ann" is the landlord's, to lead."""
    return web_server.save_table("standard", deal=hex_ids(DEAL))


def without_clock(deal):
    return deal | {"seconds": 0}


def test_a_player_rejoins_after_each_kill(web_server, table):
    ann = web_server.start().rejoin(table, "ann")
    before = ann.own_turn()
    for _ in range(2):
        ann.act(before)
        before = ann.own_turn()
        web_server.kill()
        ann = web_server.start().rejoin(table, "ann")
        assert without_clock(ann.own_turn()) == without_clock(before)
    assert sum(ann.play_out()["deal"]["result"]["scores"]) == 0


def test_a_game_goes_on_while_it_cannot_be_saved(web_server):
    ann = web_server.start().connect()
    web_server.folder.rmdir()
    seated = ann.open()
    ann.act(ann.own_turn())
    deal = ann.own_turn()
    web_server.nodes[-1].wait_for(f"Cannot save table {seated['table']}")

    web_server.folder.mkdir()
    ann.act(deal)
    before = ann.own_turn()
    web_server.kill()
    ann = web_server.start().rejoin(seated["table"], seated["token"])
    assert without_clock(ann.own_turn()) == without_clock(before)
    assert sum(ann.play_out()["deal"]["result"]["scores"]) == 0


def test_a_full_disk_leaves_the_last_save(web_server, table):
    ann = web_server.start(pace=600).rejoin(table, "ann")
    deal, save = ann.own_turn(), web_server.save_of(table)
    saved = save.read_text()
    save.with_suffix(".jsonl.new").symlink_to("/dev/full")
    ann.act(deal)
    assert ann.until("state")["deal"]["step"] == 1
    web_server.nodes[-1].wait_for(f"Cannot save table {table}: No space left on device")
    assert list(web_server.folder.iterdir()) == [save]
    assert save.read_text() == saved


def test_a_save_that_cannot_be_opened_is_not_replaced(web_server):
    ann, save = web_server.start().connect(), web_server.save_of("e" * 12)
    save.symlink_to(save.name)
    assert ann.refusal("join", table=save.stem) == "bad_save"
    assert save.is_symlink()
