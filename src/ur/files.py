"""Reading text however an editor saved it, and writing it without ever leaving half a file."""

import codecs
import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from ur.errors import MalformedError, StorageError, TooLargeError, UrError

StrPath = str | os.PathLike[str]

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def home_folder() -> Path:
    """Where games, house rules and tables are kept: ``UR_HOME``, or the platform's data folder."""
    if chosen := os.environ.get("UR_HOME"):
        return Path(chosen).expanduser()
    import platformdirs  # Commands that store nothing start faster without it.

    return platformdirs.user_data_path("game-of-ur", appauthor=False)


def decode(content: bytes | str, limit: int, what: str) -> str:
    """Return a text file's content with ``\\n`` line ends, whatever its encoding."""
    if len(content) > limit:
        raise TooLargeError(f"This is too large for {what}: the limit is {limit // 1000:,} kB.")
    text = content if isinstance(content, str) else _decode_bytes(content)
    if text is None or "\0" in text:
        raise MalformedError(f"This is not {what}: it is not a text file, or it is damaged.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode_bytes(content: bytes) -> str | None:
    encodings = [name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)][:1]
    if not encodings and b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        with contextlib.suppress(UnicodeDecodeError):
            return content.decode(encoding)
    return None


def read_start(path: StrPath, limit: int) -> bytes:
    """Read up to one byte past ``limit``: enough for ``decode`` to refuse an oversized file."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from error


@contextlib.contextmanager
def located(place: object) -> Iterator[None]:
    """Put a file's name or a line's number in front of any error raised inside."""
    try:
        yield
    except UrError as error:
        raise type(error)(f"{place}: {error}") from error


def write_text(path: StrPath, text: str, *, overwrite: bool) -> None:
    """Write a whole file to disk, or leave what was there untouched."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".ur-{os.urandom(6).hex()}.tmp"
    try:
        exists = target.exists()
        if exists and not target.is_file():
            raise StorageError(f"Cannot write {path}: it is a folder or a device, not a file.")
        if exists and not overwrite:
            raise StorageError(f"{path} already exists and was left as it is. Choose another name.")
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
