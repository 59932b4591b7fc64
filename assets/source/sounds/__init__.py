"""Mono sound, synthesised from nothing: seamless loops of ambience and music, and short cues.

To add one, write a function that takes a `Random` and returns a `Wave`, and name it in `SOUNDS`
or `CUES`.
"""

from collections.abc import Callable
from pathlib import Path
from random import Random

from . import ambience, cues, ogg, themes
from .loop import Wave

FOLDER = Path(__file__).resolve().parents[2] / "sounds"
# Cues belong to the interface, so they are kept with the game and not with a campaign.
CUE_FOLDER = Path(__file__).resolve().parents[3] / "game" / "art" / "sounds"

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
CUES: dict[str, tuple[Callable[[Random], Wave], float]] = {
    "level-up": (cues.level_up, -21.5),
    "loot": (cues.loot, -21),
    "discovery": (cues.discovery, -21),
    "quest": (cues.quest, -21),
}
NAMES = (*SOUNDS, *CUES)


def export(name: str) -> None:
    compose, level = (SOUNDS | CUES)[name]
    folder = CUE_FOLDER if name in CUES else FOLDER
    ogg.write(folder / f"{name}.ogg", compose(Random(name)), level)
