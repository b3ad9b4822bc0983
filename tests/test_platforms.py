"""What Windows and macOS document, played by stand-ins so that it is tested everywhere."""

import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from ur import StorageError, files, words


def pretend(monkeypatch, module, platform):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(("refusals", "content"), [(3, "new"), (99, "old")])
def test_windows_replaces_a_file_once_a_scanner_lets_go(tmp_path, monkeypatch, refusals, content):
    path, replace, tries = tmp_path / "game", Path.replace, iter(range(100))
    path.write_text("old")

    def in_use(source, target):
        if next(tries) < refusals:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    pretend(monkeypatch, files, "win32")
    monkeypatch.setattr(Path, "replace", in_use)
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=lambda _seconds: None))
    with pytest.raises(StorageError, match="denied") if content == "old" else nullcontext():
        files.write_text(path, "new", overwrite=True)
    assert [each.read_text() for each in tmp_path.iterdir()] == [content]


def test_macos_has_the_drive_write_what_it_was_given(tmp_path, monkeypatch):
    seen = []

    def control(file, request):
        seen.append((Path(file.name).read_text(), request))

    pretend(monkeypatch, files, "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=control))
    files.write_text(tmp_path / "game", "whole", overwrite=False)
    assert seen == [("whole", 51)]


@pytest.mark.parametrize(
    ("platform", "path", "typed"),
    [
        ("win32", r"C:\ur\.venv\Scripts\python.exe", r"C:\ur\.venv\Scripts\python.exe"),
        ("win32", r"C:\My games\a.urgame", r'"C:\My games\a.urgame"'),
        ("darwin", "Application Support/a", "'Application Support/a'"),
    ],
)
def test_a_path_is_quoted_for_the_platforms_shell(monkeypatch, platform, path, typed):
    pretend(monkeypatch, words, platform)
    assert words.shell_word(path) == typed
