"""House rules as a TOML file."""

import json
import re
import tomllib
from typing import Final

from ur.errors import MalformedError
from ur.files import StrPath, decode, located, read_start, write_text
from ur.rules.options import OPTIONS, Value, parse_value
from ur.rules.presets import DEFAULT_RULES, named, preset
from ur.rules.ruleset import Rules
from ur.words import match_choice, parse_number, quoted

FORMAT_VERSION: Final = 1
MAX_RULES_BYTES: Final = 64_000

_KEYS: Final = ("version", "name", "base", *OPTIONS)
# Forms that people type and TOML refuses: a bare word or a capitalised TRUE, and curly quotes.
_BARE_VALUE: Final = re.compile(r"""[^"'\[{#][^#]*""")
_CURLY_VALUE: Final = re.compile(
    r"[\u201c\u201d\u201e\u2018\u2019](.*)[\u201c\u201d\u2018\u2019]\s*(?:#.*)?"
)
_HEADING: Final = re.compile(r"\[\s*rules\s*\]\s*(#.*)?", re.IGNORECASE)


def format_rules(rules: Rules) -> str:
    """Every option of a rule set as TOML."""
    fields = {"version": FORMAT_VERSION, **({"name": rules.name} if rules.name else {})}
    lines = (
        f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in (fields | rules.options).items()
    )
    return "\n".join(["# Rules for the Royal Game of Ur", *lines, ""])


def parse_rules(content: str | bytes) -> Rules:
    """Read house rules. Options left out are those of the preset ``base``, or of ``finkel``."""
    settings = _settings(decode(content, MAX_RULES_BYTES, "a rules file"))
    if not settings:
        raise MalformedError("The file sets no rule. Write lines such as: pieces = 5")
    # A newer file may have keys that we do not know, and its version is the better explanation.
    for number, key, value in settings:
        if key.strip("\"'").lower() == "version":
            with located(f"Line {number}"):
                _check_version(value)
    base, name = DEFAULT_RULES, ""
    options: dict[str, Value] = {}
    lines: dict[str, int] = {}
    for number, spelling, value in settings:
        with located(f"Line {number}"):
            key = match_choice(spelling.strip("\"'"), _KEYS, "option")
            if lines.setdefault(key, number) != number:
                raise MalformedError(f"{key} was set already, on line {lines[key]}.")
            if key == "base":
                base = preset(str(value))
            elif key == "name":
                name = str(value)
            elif key in OPTIONS:
                options[key] = parse_value(key, value)
    rules = base.with_options(**options)
    return named(rules, name) if name else rules


def load_rules(path: StrPath) -> Rules:
    """Open a TOML file of house rules."""
    content = read_start(path, MAX_RULES_BYTES)
    with located(path):
        return parse_rules(content)


def save_rules(rules: Rules, path: StrPath, *, overwrite: bool = False) -> None:
    """Write a TOML file of house rules. An existing file is refused by default."""
    write_text(path, format_rules(rules), overwrite=overwrite)


def _settings(text: str) -> list[tuple[int, str, object]]:
    """Each setting's line, key and value. Reading line by line lets errors name the line."""
    settings = []
    for number, raw_line in enumerate(text.split("\n"), start=1):
        line = raw_line.strip()
        if not line or line.startswith("#") or _HEADING.fullmatch(line):
            continue
        key, equals, value = (part.strip() for part in line.partition("="))
        with located(f"Line {number}"):
            if not (key and equals and value):
                raise MalformedError(f"Write KEY = VALUE, not {quoted(line)}.")
            settings.append((number, key, _parse_toml_value(value)))
    return settings


def _parse_toml_value(text: str) -> object:
    if curly := _CURLY_VALUE.fullmatch(text):
        return curly[1]
    if bare := _BARE_VALUE.match(text):
        return bare[0].strip()
    if text[0] in "[{":
        raise MalformedError("A value is one word, number or quoted text, not a list or table.")
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        raise MalformedError(f"Cannot read the value {quoted(text)}: check its quotes.") from None


def _check_version(value: object) -> None:
    version = parse_number(str(value), "version")
    if version > FORMAT_VERSION:
        raise MalformedError(
            f"The rules have format version {version}, from a newer ur; this one reads up to "
            f"version {FORMAT_VERSION}. Upgrade ur to open them."
        )
