"""The example server's saves, through kills and failing disks."""

import json
import os
import shutil
import stat
import time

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


def test_a_full_save_begins_again_in_place_wherever_a_kill_falls(web_server, table):
    ann, save = web_server.start(pace=600).rejoin(table, "ann"), web_server.save_of(table)
    deal, texts, files = ann.own_turn(), [], set()
    for change in range(400):
        ann.send("auto", on=change % 2 == 0)
        ann.until("state")
        texts.append(save.read_text())
        files.add(save.stat().st_ino)
    ann.act(deal)
    ann.until("state")
    assert len(files) == 1 and save.stat().st_size <= 128 * 1024

    def after_a_kill(text):
        web_server.kill()
        save.write_text(text)
        return web_server.start(pace=600).rejoin(table, "ann").until("state")

    assert after_a_kill(save.read_text())["deal"]["step"] == 1
    again = next(at for at in range(1, 400) if len(texts[at].strip().splitlines()) == 1)
    old, new, is_on = texts[again - 1], texts[again], again % 2 == 0
    # The old lines are blanked up to the last, or into it as far as an object of its own.
    for cut, auto in [(old.rindex("\n"), not is_on), (old.rindex("{"), is_on)]:
        assert after_a_kill(new[:cut] + old[cut:])["seats"][0]["auto"] == auto


def is_paused(state):
    return state.get("paused", False)


def test_no_move_is_shown_until_it_is_saved(web_server, table):
    ann, bob = web_server.start(pace=600).rejoin(table, "ann"), web_server.connect()
    deal, save = ann.own_turn(), web_server.save_of(table)
    saved, temporary = save.read_text(), save.with_suffix(".jsonl.new")
    temporary.mkdir()
    (temporary / "in the way").touch()
    ann.act(deal)
    assert ann.until("state", is_paused)["deal"]["hand"] == deal["hand"]
    assert ann.refusal("act", action=[0x03]) == "cannot_save"
    bob.send("join", table=table)
    assert bob.until("state", is_paused)["deal"]["step"] == 0
    assert bob.refusal("sit") == "cannot_save"
    assert save.read_text() == saved

    shutil.rmtree(temporary)
    assert ann.until("state", lambda state: not is_paused(state))["deal"]["step"] == 1
    web_server.kill()
    assert web_server.start(pace=600).rejoin(table, "ann").until("state")["deal"]["step"] == 1


def test_failing_saves_open_no_table_and_are_logged_once(web_server):
    players = [web_server.start().connect(), *(web_server.connect() for _ in range(4))]
    for player in players:
        player.open()
    deals = [player.own_turn() for player in players]
    shutil.rmtree(web_server.folder)
    for player, deal in zip(players, deals, strict=True):
        player.act(deal)
        assert player.until("state", is_paused)["deal"]["step"] == 0
    assert web_server.connect().refusal("open", room="standard", skill="strong") == "cannot_save"

    web_server.folder.mkdir()
    for player in players:
        player.until("state", lambda state: not is_paused(state))
        assert sum(player.play_out()["deal"]["result"]["scores"]) == 0
    web_server.nodes[-1].wait_for("No table is paused any more")
    assert web_server.nodes[-1].output().count("Cannot save") == 1


def test_a_full_disk_pauses_the_table_until_there_is_room(web_server, table):
    ann = web_server.start(pace=600).rejoin(table, "ann")
    deal, save = ann.own_turn(), web_server.save_of(table)
    saved = save.read_text()
    save.with_suffix(".jsonl.new").symlink_to("/dev/full")
    ann.act(deal)
    web_server.nodes[-1].wait_for("No space left on device")
    assert ann.until("state", is_paused)["deal"]["step"] == 0
    assert ann.until("state")["deal"]["step"] == 1 and saved != save.read_text()


@pytest.mark.parametrize("was_added", [False, True])
def test_a_deal_is_archived_once_wherever_a_kill_falls(web_server, table, was_added):
    began = int(time.time())
    web_server.start().rejoin(table, "ann").play_out()
    web_server.kill()
    (deal,), save = web_server.archive(), web_server.save_of(table)
    (file,) = web_server.folder.glob("deals-*")
    assert file.name == time.strftime("deals-%Y-%m-%d.jsonl", time.gmtime(deal["time"]))
    assert deal.keys() == {"save", "accounts", "time"} and began <= deal["time"] <= time.time()
    assert [account.split("#")[0] for account in deal["accounts"]] == ["Ann", "robot", "robot"]
    assert len(set(deal["accounts"])) == 3 and mode(file) == 0o600

    save.write_text(save.read_text().rpartition("\n")[0])
    if not was_added:
        file.write_text("")
    ann = web_server.start().rejoin(table, "ann")
    ann.until("state")
    ann.send("ready")
    ann.until("state", lambda state: state["number"] == 2)
    assert web_server.archive() == [deal]


def test_a_save_of_a_later_release_is_left_alone(web_server, table):
    save = web_server.save_of(table)
    later = json.dumps(json.loads(save.read_text()) | {"version": 4})
    save.write_text(later)
    assert web_server.start().connect().refusal("join", table=table) == "bad_save"
    assert save.read_text() == later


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


def test_saves_of_version_0_2_open(web_server):
    folder = PROJECT / "tests/data/server-0.2"
    known = json.loads((folder / "known.json").read_text())
    table, state = known["state"]["table"], known["state"]
    shutil.copy(folder / f"{table}.jsonl", web_server.folder)
    ann = web_server.start(pace=600).rejoin(table, known["tokens"][0])
    restored = ann.until("state")
    assert restored["seats"] == state["seats"]
    for field in ["step", "turn", "multiplier", "wild", "hand", "players"]:
        assert restored["deal"][field] == state["deal"][field]
    ann.send("review")
    review = ann.until("review")
    assert [player["name"] for player in review["players"]] == ["Ann", "P2", "P3"]

    ann.send("leave")
    ann.until("left")
    returned = web_server.rejoin(table, known["tokens"][2]).until("state")["seats"][0]
    assert (returned["name"], returned["score"]) == ("P3", review["result"]["scores"][2])
