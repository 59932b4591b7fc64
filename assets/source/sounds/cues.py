"""Short sounds with which the interface answers the player. They share the village's G major."""

from random import Random

import numpy as np

from .instruments import HARP, PSALTERY
from .loop import RATE, Wave, add, clock, faded, noise, reverb, silence, unit
from .score import pitch

# The (ratio, strength) of each overtone.
_BELL = ((1, 1), (2, 0.45), (3.01, 0.2), (4.17, 0.12), (5.43, 0.05))
_COIN = ((1, 1), (1.73, 0.7), (2.33, 0.45))
# `add` and `reverb` wrap round, so a cue is mixed with this much room and then cut to length.
_ROOM = 6


def level_up(random: Random) -> Wave:
    """A run up two octaves, to a ringing chord."""
    mix = silence(_ROOM)
    for index, note in enumerate(("G4", "B4", "D5", "G5", "B5", "D6")):
        add(mix, index * 0.07, PSALTERY.pluck(random, pitch(note), 0.2) * (0.55 + 0.07 * index))
    for index, note in enumerate(("G3", "D5", "G5", "B5")):
        add(mix, 0.45 + index * 0.012, PSALTERY.pluck(random, pitch(note), 1) * 0.6)
    add(mix, 0.45, _struck(_BELL, pitch("G6"), 1.6) * 0.7)
    return _cut(reverb(random, mix, 1.2, 0.3), 1.5, release=0.5)


def loot(random: Random) -> Wave:
    """Coins tumble in, and the pouch is dropped."""
    mix = silence(_ROOM)
    add(mix, 0, faded(noise(random, 0.14, 500, 2200), 0.03, 0.1) * 0.1)
    for start, gain in (
        (0.01, 0.8),
        (0.06, 1),
        (0.095, 0.6),
        (0.15, 0.85),
        (0.19, 0.5),
        (0.27, 0.4),
    ):
        add(mix, start, _struck(_COIN, random.uniform(2500, 3900), 0.3) * gain * 0.55)
    thud = noise(random, 0.16, 110, 320) * np.exp(-clock(0.16) * 28)
    add(mix, 0.21, faded(thud, 0.006, 0.05) * 0.55)
    return _cut(mix, 0.5, release=0.1)


def discovery(random: Random) -> Wave:
    """A chord that swells and does not resolve: its sharpened fourth is what sounds like wonder."""
    mix = silence(_ROOM)
    time = clock(1.5)
    for index, note in enumerate(("C4", "G4", "B4", "E5", "F#5")):
        angle = 2 * np.pi * pitch(note) * time
        # A second voice, a little sharp, makes it shimmer.
        voice = np.sin(angle) + 0.4 * np.sin(angle * 1.004) + 0.12 * np.sin(angle * 2)
        add(mix, index * 0.08, faded(voice, 0.3, 1.1) * 0.4)
        add(mix, index * 0.11, HARP.pluck(random, pitch(note) * 2, 1) * 0.3)
    return _cut(reverb(random, mix, 1.6, 0.45), 1.8, release=0.6)


def quest(random: Random) -> Wave:
    """Three strokes of a quill, and a low chime."""
    mix = silence(_ROOM)
    for start, seconds, low in ((0, 0.07, 2600), (0.085, 0.055, 3400), (0.155, 0.11, 2200)):
        # The nib catches on the grain of the paper.
        grain = 1 + 0.5 * np.sin(2 * np.pi * random.uniform(70, 110) * clock(seconds))
        stroke = noise(random, seconds, low, low * 1.8) * grain
        add(mix, start, faded(stroke, seconds * 0.3, seconds * 0.5) * 0.2)
    add(mix, 0.26, _struck(_BELL, pitch("G3"), 1.6) * 0.7 + _struck(_BELL, pitch("D4"), 1.6) * 0.4)
    return _cut(reverb(random, mix, 0.6, 0.2), 0.8, release=0.25)


def _struck(overtones: tuple[tuple[float, float], ...], hertz: float, seconds: float) -> Wave:
    """Metal, whose lowest note takes `seconds` to fall by 60 dB. The higher ones die sooner."""
    time = clock(seconds)
    tone = np.zeros_like(time)
    for ratio, strength in overtones:
        ring = np.exp(-6.9 * ratio**0.6 * time / seconds)
        tone += strength * ring * np.sin(2 * np.pi * hertz * ratio * time)
    return faded(tone, 0.002, 0.02)


def _cut(mix: Wave, seconds: float, release: float) -> Wave:
    return unit(faded(mix[: round(seconds * RATE)], 0.004, release))
