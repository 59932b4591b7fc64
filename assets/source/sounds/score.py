"""Plays written music.

Bars are divided by `|`. A note is a name and octave, such as `F#4` or `Bb3`, or `-` for a rest.
It lasts one beat, or as many as follow a colon: `A4:3`.
"""

from dataclasses import dataclass
from random import Random

from .instruments import String
from .loop import Wave, add, silence, unit

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    semitones = SEMITONES_FROM_A[note[0]] + note.count("#") - note.count("b")
    return 440 * 2 ** (semitones / 12 + int(note[-1]) - 4)


@dataclass(frozen=True)
class Metre:
    bars: int
    beats: int
    beat_seconds: float

    @property
    def seconds(self) -> float:
        return self.bars * self.beats * self.beat_seconds

    def play(self, random: Random, string: String, part: str, let_ring: bool = False) -> Wave:
        """With `let_ring`, notes sound until the bar ends, so that they gather into a chord."""
        loop = silence(self.seconds)
        for index, bar in zip(range(self.bars), part.split("|"), strict=True):
            beat = 0.0
            for token in bar.split():
                note, _, written = token.partition(":")
                length = float(written or 1)
                if note != "-":
                    held = (self.beats - beat if let_ring else length) * self.beat_seconds
                    # A player leans on the downbeat, and is never exactly on time.
                    force = (1 if beat == 0 else 0.76) * random.uniform(0.88, 1)
                    start = (index * self.beats + beat) * self.beat_seconds
                    start += random.uniform(0.03, 0.045)
                    add(loop, start, string.pluck(random, pitch(note), held) * force)
                beat += length
            if beat != self.beats:
                raise ValueError(f"Bar {index + 1} has {beat} beats, not {self.beats}: {bar}")
        return unit(loop)
