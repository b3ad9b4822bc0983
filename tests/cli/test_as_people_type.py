"""Command lines that people and their scripts try first."""

from pathlib import Path

BOTS = ("play", "--light", "random", "--dark", "random", "--set", "pieces=1", "--save", "g.urgame")


def test_a_game_is_saved_into_an_empty_file_but_over_another_only_when_told(ur):
    Path("g.urgame").touch()
    assert ur(*BOTS, "--seed", 1).status == 0
    first = Path("g.urgame").read_text()
    assert "already exists" in ur(*BOTS, "--seed", 2).refusal
    assert Path("g.urgame").read_text() == first
    assert ur(*BOTS, "--seed", 2, "--overwrite").status == 0
    assert Path("g.urgame").read_text() != first


def test_changing_a_seat_on_resuming_keeps_one_game(ur):
    ur("play", "--seed", 5, typed="1\n1\n")
    ur("play", "--resume", "--dark", "random", "--light-name", "Ada")
    assert [(g["light"], g["dark"]) for g in ur("games", "--json").json] == [
        ("Ada", "The Wanderer")
    ]


def test_a_stored_game_is_exported_by_converting_it(ur):
    ur("play", "--seed", 5, typed="1\n1\n")
    stored = ur("games", "--json").json[0]["id"]
    assert ur("convert", stored, "g.urgame").status == 0
    assert ur("replay", "g.urgame", "--json").json == ur("replay", stored, "--json").json


def test_a_rule_sets_label_and_several_settings_in_one_are_understood(ur):
    wanted = ur("rules", "bead", "--set", "dice=d4", "--set", "pieces=5", "--json").json
    assert ur("rules", "bead, pieces=5, dice=d4", "--json").json == wanted
    assert ur("rules", "bead", "--set", "pieces=5,dice=d4", "--json").json == wanted


def test_a_rule_set_given_as_a_game_is_pointed_to_its_option(ur):
    assert "ur play --rules bead" in ur("play", "bead").refusal


def test_a_batch_takes_a_whole_number_written_as_a_float(ur):
    assert ur("moves", "--batch", typed='{"position": "start", "roll": 2.0}\n').json["roll"] == 2
