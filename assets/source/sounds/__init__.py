"""Ambience and music: seamless mono loops, synthesised from nothing.

To add one, write a function that takes a `Random` and returns a `Wave`, and name it in `SOUNDS`.
"""

from collections.abc import Callable
from pathlib import Path
from random import Random

from . import ambience, ogg, themes
from .loop import Wave

FOLDER = Path(__file__).resolve().parents[2] / "sounds"

# Each has its RMS level in dBFS. Ambience sits under the music, and both leave room for effects.
SOUNDS: dict[str, tuple[Callable[[Random], Wave], float]] = {
    "birds": (ambience.birds, -32),
    "marsh": (ambience.marsh, -31),
    "cave": (ambience.cave, -31),
    "wind": (ambience.wind, -30),
    "hearth": (ambience.hearth, -32),
    "river": (ambience.river, -30),
    "theme-village": (themes.village, -24),
    "theme-wild": (themes.wild, -25),
    "theme-deep": (themes.deep, -27),
}
NAMES = tuple(SOUNDS)


def export(name: str) -> None:
    compose, level = SOUNDS[name]
    ogg.write(FOLDER / f"{name}.ogg", compose(Random(name)), level)
