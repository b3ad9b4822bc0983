"""The game that most tests use, and ways to spoil its files."""

from ur.rules.presets import preset

SMALL = preset("finkel", pieces=2)
SMALL_OPTION = "--set", "pieces=2"
SMALL_POSITIONS = 12_869
SMALL_LAYERS = 28


def flip_bit(path, offset):
    with path.open("r+b") as file:
        file.seek(offset, 0 if offset >= 0 else 2)
        byte = file.read(1)[0]
        file.seek(-1, 1)
        file.write(bytes([byte ^ 1]))
