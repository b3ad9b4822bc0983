import pytest

import ur


def with_help(words):
    return ur.format_record(ur.Game()).replace("rules:", f"help: {words}\nrules:")


def test_help_is_written_in_one_order_and_only_if_there_was_any():
    assert "help" not in ur.format_record(ur.Game())
    record = ur.Record(ur.Game(), help_used={"tutor", "hint"})
    assert ur.format_record(record) == with_help("hint, tutor")


@pytest.mark.parametrize("words", ["hint, tutor", "TUTOR hint", "hint,tutor,hint,"])
def test_help_reads_as_people_type_it(words):
    assert ur.parse_record(with_help(words)).help_used == {"hint", "tutor"}


def test_unknown_help_is_refused_with_its_line():
    with pytest.raises(ur.MalformedError, match=r"Line 5: .* 'hints'. Did you mean 'hint'"):
        ur.parse_record(with_help("hints"))
