import errno
import os
import stat
import subprocess
import sys

import pytest

import ur
from tests.records.samples import essence, played, with_players
from ur.files import home_folder, write_text

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def no_links(*_):
    raise OSError(errno.EPERM, "Operation not permitted")


def test_a_saved_record_opens_again(tmp_path):
    record = with_players(played())
    ur.save_record(record, tmp_path / "Zoë's game.urgame")
    assert essence(ur.load_record(tmp_path / "Zoë's game.urgame")) == essence(record)
    assert len(contents(tmp_path)) == 1


@pytest.mark.parametrize(
    ("save", "value"), [(ur.save_record, ur.Game()), (ur.save_rules, ur.Rules())]
)
def test_a_file_is_replaced_only_on_request(save, value, tmp_path):
    path = tmp_path / "mine"
    path.write_text("precious")
    with pytest.raises(ur.StorageError, match="already exists and was left as it is"):
        save(value, path)
    assert contents(tmp_path) == {"mine": "precious"}
    save(value, path, overwrite=True)
    assert "four-binary" in contents(tmp_path)["mine"]


@pytest.mark.parametrize("link", [os.link, no_links])
def test_a_file_that_appears_while_saving_is_not_overwritten(link, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "link", link)
    write_text(tmp_path / "free", "ours", overwrite=False)
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "taken").write_text("theirs"))
    with pytest.raises(ur.StorageError, match="already exists"):
        write_text(tmp_path / "taken", "ours", overwrite=False)
    assert contents(tmp_path) == {"free": "ours", "taken": "theirs"}


@posix_only
@pytest.mark.parametrize("name", ["old", "new"])
def test_a_write_that_runs_out_of_room_leaves_nothing_behind(name, tmp_path):
    (tmp_path / "old").write_text("precious")
    script = (
        "import resource, sys, ur\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))\n"
        "ur.save_record(ur.Game(), sys.argv[1], overwrite=True)"
    )
    command = [sys.executable, "-c", script, tmp_path / name]
    errors = subprocess.run(command, capture_output=True, text=True).stderr
    assert errors.endswith(f"StorageError: Cannot write {tmp_path / name}: File too large.\n")
    assert contents(tmp_path) == {"old": "precious"}


@posix_only
def test_replacing_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_text(link, "new", overwrite=True)
    assert link.is_symlink()
    assert (real.read_text(), stat.S_IMODE(real.stat().st_mode)) == ("new", 0o600)


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (tmp_path / "mine").write_text("precious")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write to anything.
    with pytest.raises(ur.StorageError, match="it is read-only"):
        write_text(tmp_path / "mine", "new", overwrite=True)
    assert contents(tmp_path) == {"mine": "precious"}


@pytest.mark.parametrize("name", [".", "no-folder/game", "a\0b", "x" * 300], ids=lambda n: n[:1])
def test_a_path_that_cannot_be_a_file_is_refused_in_words(name, tmp_path):
    with pytest.raises(ur.StorageError, match=r"^Cannot write .+: \w.+\.$"):
        ur.save_record(ur.Game(), tmp_path / name, overwrite=True)
    with pytest.raises(ur.StorageError, match=r"^Cannot read .+: \w.+\.$"):
        ur.load_record(tmp_path / name)
    assert contents(tmp_path) == {}


def test_ur_home_moves_the_data_folder(ur_home, monkeypatch):
    assert home_folder() == ur_home
    monkeypatch.setenv("UR_HOME", "~no-such-user/ur")
    assert home_folder().parts[-1] == "ur"
    monkeypatch.setenv("UR_HOME", "")
    assert home_folder().name == "game-of-ur"
