"""The optional libraries, and what to say when one is missing."""

import importlib.util
from typing import Final

from ur.errors import UrError

_LIBRARIES: Final = {"charts": "matplotlib", "cluster": "distributed", "pettingzoo": "pettingzoo"}


def require(extra: str) -> None:
    if importlib.util.find_spec(library := _LIBRARIES[extra]) is None:
        raise UrError(
            f"This needs {library}. In the project's folder, install it with: "
            f'pip install ".[{extra}]"'
        )
