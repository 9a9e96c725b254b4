"""The example server's saves, through kills and failing disks."""

import json
import os
import shutil
import stat

import pytest
from nodes import PROJECT
from web_server import DEAL, hex_ids

# What version 0.1's server left when it was killed, and the last state that it had sent.
RELEASED = PROJECT / "tests/data/server-0.1"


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
    web_server.nodes[-1].wait_for(f"Cannot save table {table}")
    assert "No space left on device" in web_server.nodes[-1].output()
    assert list(web_server.folder.iterdir()) == [save]
    assert save.read_text() == saved


def test_a_save_that_cannot_be_opened_is_not_replaced(web_server):
    ann, save = web_server.start().connect(), web_server.save_of("e" * 12)
    save.symlink_to(save.name)
    assert ann.refusal("join", table=save.stem) == "bad_save"
    assert save.is_symlink()


def test_a_save_that_cannot_be_added_to_is_written_anew(web_server, table):
    ann = web_server.start(pace=600).rejoin(table, "ann")
    deal, save = ann.own_turn(), web_server.save_of(table)
    web_server.connect().sit(table, "Bob")
    save.unlink()
    save.symlink_to("/dev/full")
    ann.act(deal)
    ann.until("state", lambda state: state["deal"]["step"] == 1)
    web_server.kill()
    assert web_server.start(pace=600).rejoin(table, "ann").until("state")["deal"]["step"] == 1


@pytest.fixture
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_saves_are_for_their_owner_alone(open_umask, web_server):
    web_server.folder /= "it's $(new)"
    ann = web_server.start().connect()
    save = web_server.save_of(ann.open()["table"])
    deal = ann.own_turn()
    assert (mode(web_server.folder), mode(save)) == (0o700, 0o600)
    save.unlink()
    ann.act(deal)
    ann.own_turn()
    assert mode(save) == 0o600


def test_a_save_gets_nobody_a_seat(web_server):
    seated = web_server.start().connect().open(ready=False)
    saved = web_server.save_of(seated["table"]).read_text()
    assert seated["token"] not in saved
    stored = json.loads(saved)["seats"][0]["token_hash"]
    assert web_server.connect().refusal("join", table=seated["table"], token=stored) == "bad_token"


@pytest.mark.parametrize(("folder_mode", "others"), [(0o755, ["notes.txt"]), (0o1777, [])])
def test_a_shared_folder_stays_open_to_others(open_umask, web_server, folder_mode, others):
    web_server.folder.chmod(folder_mode)
    for name in others:
        (web_server.folder / name).touch()
    table = web_server.start().connect().open()["table"]
    assert (mode(web_server.folder), mode(web_server.save_of(table))) == (folder_mode, 0o600)
    assert all(mode(web_server.folder / name) == 0o666 for name in others)


@pytest.mark.parametrize("is_folder_set", [True, False])
def test_saves_of_version_0_1_are_made_private_and_open(
    open_umask, web_server, tmp_path, monkeypatch, is_folder_set
):
    known = json.loads((RELEASED / "known.json").read_text())
    table, state = known["state"]["table"], known["state"]
    old_folder = web_server.folder if is_folder_set else tmp_path
    web_server.folder.chmod(0o755)
    for name in [f"{table}.jsonl", "t1.game"]:
        for ending in ["", ".new"]:
            shutil.copyfile(RELEASED / name, old_folder / f"{name}{ending}")
    monkeypatch.chdir(tmp_path)
    web_server.start(pace=600, **({} if is_folder_set else {"saves": None}))

    save = web_server.save_of(table)
    assert list(tmp_path.rglob("*.jsonl*")) == [save]
    assert not any(token in save.read_text() for token in known["tokens"])
    files = [save, old_folder / "t1.game", old_folder / "t1.game.new"]
    assert [mode(path) for path in [web_server.folder, *files]] == [0o700, 0o600, 0o600, 0o600]
    assert (old_folder / "t1.game").read_text() == (RELEASED / "t1.game").read_text()

    bob = web_server.rejoin(table, known["tokens"][1])
    assert bob.until("state")["you"] == 2
    ann = web_server.rejoin(table, known["tokens"][0])
    restored = ann.until("state")
    for field in ["step", "turn", "multiplier", "hand", "players"]:
        assert restored["deal"][field] == state["deal"][field]
    assert restored["seats"] == state["seats"]
    ann.send("review")
    assert ann.until("review")["number"] == state["number"] - 1
