import doctest
import re
from pathlib import Path

import pytest

import ur
from ur.rules.options import OPTIONS, spelled

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["README.md", "docs/coach.md", "docs/python.md"])
def test_the_examples_run(name):
    result = doctest.testfile(
        str(ROOT / name), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_public_name_is_documented():
    text = text_of(ROOT / "docs/python.md")
    undocumented = [name for name in ur.__all__ if not re.search(rf"`{name}\b", text)]
    assert undocumented == ["__version__"]


def test_every_preset_option_and_value_is_documented():
    text = text_of(ROOT / "docs/rules.md")
    values = [value for key in OPTIONS if key != "pieces" for value in OPTIONS[key].values]
    for word in (*ur.preset_names(), *OPTIONS, *map(spelled, values)):
        assert f"`{word}`" in text
