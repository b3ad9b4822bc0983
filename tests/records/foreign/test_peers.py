"""Against the files that the other programs wrote."""

import json
import re

import pytest

from tests.records.foreign.games import REFERENCE, SAMPLES, needs_reference, write
from ur.records.foreign.jheled_board import format_board, parse_board
from ur.records.formats import load_record, read_record
from ur.rules.notation import parse_position
from ur.rules.tally import count_rolls

folders = pytest.mark.parametrize(
    "folder",
    [SAMPLES, pytest.param(REFERENCE / "records", marks=needs_reference)],
    ids=["samples", "all"],
)


def expectations(folder):
    found = json.loads((folder / "expected.json").read_bytes())
    assert len(found) >= 4
    return found.items()


@folders
def test_each_record_replays_to_its_end(folder):
    for name, expected in expectations(folder):
        winners = expected["winner"], expected.get("rgn_winner", expected["winner"])
        for file, winner in zip((name, expected["rgn"]), winners, strict=True):
            game = load_record(folder / file).game
            found = game.rules.name, count_rolls(game), str(game.position), game.winner
            assert found == (expected["rules"], expected["throws"], expected["final"], winner), file


@folders
def test_we_write_royalurs_bytes_but_for_the_clock_and_who_resigned(folder):
    for name, expected in expectations(folder):
        theirs = (folder / name).read_text(encoding="utf-8")
        reading = read_record(theirs)
        untimed = re.sub(r'"time":\d+', '"time":0', theirs)
        assert write(reading.record, "json", reading.tags).text == untimed
        assert reading.left_out == (() if untimed == theirs else ("the time of each move",))
        ours = write(reading.record, "rgn", reading.tags).text
        assert ("[Resigned dark]\n" in ours) == ("rgn_winner" in expected)
        assert ours.replace("[Resigned dark]\n", "") == (folder / expected["rgn"]).read_text()


@needs_reference
def test_game19_passes_through_heleds_positions():
    record = load_record(REFERENCE / "public" / "game19.ur")
    rows = map(json.loads, (REFERENCE / "public" / "game19.jsonl").read_text().splitlines())
    assert [(str(p.position), p.roll, p.move and p.move.source) for p in record.game.plays] == [
        (row["position"], row["roll"], row["played"]) for row in rows
    ]
    assert (record.names, record.game.winner) == ({"light": "Pepe", "dark": "Santa"}, "dark")


@needs_reference
def test_we_write_game19_as_heled_did_but_for_comments():
    path = REFERENCE / "public" / "game19.ur"
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    assert write(load_record(path), "ur").text.splitlines() == lines


@needs_reference
def test_our_board_codes_are_those_in_game19s_comments():
    path = REFERENCE / "public" / "game19.ur"
    codes = re.findall(r"^# (.{5})$", path.read_text(), re.MULTILINE)
    plays = load_record(path).game.plays
    # The comments have the sides exchanged, and in eight of them a letter's case is wrong.
    ours = [format_board(p._replace(light=p.dark, dark=p.light)) for p, *_ in plays]
    assert [*map(str.lower, ours)] == [*map(str.lower, codes)]
    assert sum(our != their for our, their in zip(ours, codes, strict=True)) == 8


def test_the_start_has_its_known_code():
    assert format_board(parse_position("start")) == "MoX5A"
    assert parse_board("MoX5A", "dark") == parse_position("0/0/dark")
