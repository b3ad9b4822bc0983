"""How the kernels are compiled, and where the machine code is kept for the next run."""

import contextlib
import hashlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, Final, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# No kernel allocates, so counting references to arrays would only cost time.
_OPTIONS: Final[dict[str, Any]] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def kernel(function: Function) -> Function:
    """A compiled function for Python to call. It is serial, and lets other threads run.

    Numba's own parallel loops abort the process when two threads call them.
    """
    folder = _cache_folder(Path(function.__code__.co_filename).parent)
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = folder  # Read once, while the function is being decorated.
    try:
        return cast(Function, numba.njit(nogil=True, cache=bool(folder), **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = usual


def inlined(function: Function) -> Function:
    """A compiled function for kernels to call."""
    compile_it = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast(Function, compile_it(function))


def separate(function: Function) -> Function:
    """The same, but called and not copied in: for what is large, or off the usual path."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def merged(function: Function) -> Function:
    """The same, for a large one with one caller: compiled only within that, which is quicker."""
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


@cache
def _cache_folder(kernels: Path) -> str:
    """A writable folder named after the sources, or nothing if there is none.

    Numba itself notices a change to a kernel's own file, but not to the files that it calls.
    """
    sources = b"".join(
        path.read_bytes() for path in [Path(__file__), *sorted(kernels.glob("*.py"))]
    )
    for parent in _cache_parents(kernels):
        folder = parent / f"ur-kernels-{hashlib.sha256(sources).hexdigest()[:16]}"
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return str(folder)
    return ""


def _cache_parents(kernels: Path) -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    # Below an installed package, Numba's long file names can pass Windows' 260 characters.
    if sys.platform != "win32":
        yield kernels / "__pycache__"
    import platformdirs  # Otherwise needed only where the package is installed read-only.

    yield platformdirs.user_cache_path("game-of-ur", appauthor=False)
