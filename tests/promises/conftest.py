from tests.cli.conftest import home, ur

__all__ = ["home", "ur"]
