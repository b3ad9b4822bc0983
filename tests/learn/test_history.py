import re
from xml.etree import ElementTree

from ur.learn import history
from ur.server.app import WEB_FOLDER

CLAIMS = [
    *(claim for moment in history.TIMELINE for claim in moment.claims),
    history.SPREAD,
    *(place.claim for place in history.PLACES if place.claim),
    *history.TABLET_SAYS,
    *(claim for silence in history.TABLET_OMITS for claim in (silence.fact, silence.guess)),
]


def test_all_evidence_has_a_source_and_every_source_is_cited():
    assert [claim for claim in CLAIMS if not claim.guessed_by and not claim.sources] == []
    assert {source for claim in CLAIMS for source in claim.sources} == set(history.SOURCES)


def test_the_extra_roll_and_the_descent_of_aasha_are_only_ever_guesses():
    guessed = [claim for claim in CLAIMS if re.search("another roll|descend", claim.text)]
    assert {claim.guessed_by for claim in guessed} == {"Irving Finkel"}


def test_the_timeline_is_in_order_and_its_ruler_agrees_with_its_words():
    dated = [moment for moment in history.TIMELINE if moment.years]
    assert [moment.years for moment in dated] == sorted(moment.years for moment in dated)
    for moment in dated:
        if written := re.findall(r"\b\d{3,4}\b", moment.when):
            era = -1 if moment.when.endswith("BC") else 1
            assert moment.years == (era * int(written[0]), era * int(written[-1]))


def test_every_moment_has_a_picture_of_its_own():
    root = ElementTree.parse(WEB_FOLDER / "history-art.svg").getroot()
    drawn = [group.get("id") for group in root.findall("{*}g")]
    assert sorted(moment.picture for moment in history.TIMELINE) == sorted(drawn)


def test_the_map_has_every_land_that_the_text_names():
    lands = re.findall(r"[A-Z]\w+", history.SPREAD.text.partition("come from")[2])
    assert len(lands) == 10
    assert set(lands) <= {place.name for place in history.PLACES}
