"""Plucked strings and a drone."""

from dataclasses import dataclass
from random import Random

import numpy as np

from .loop import Wave, clock, drift, faded, noise, silence, unit


@dataclass(frozen=True)
class String:
    # Seconds for the fundamental of an A3 to fall by 60 dB.
    sustain: float
    # How steeply the overtones weaken.
    mellowness: float
    # The tuning of a second string beside the first, which beats against it.
    course: float

    def pluck(self, random: Random, pitch: float, seconds: float) -> Wave:
        """Rings for `seconds`, and is then damped."""
        damping = 0.25
        time = clock(seconds + damping)
        decay = 6.9 / self.sustain * (pitch / 220) ** 0.4
        # Overtones with a node under the finger are missing, so no two notes are quite alike.
        finger = random.uniform(0.17, 0.23)
        tone = np.zeros_like(time)
        for order in range(1, min(16, int(7000 / pitch)) + 1):
            angle = 2 * np.pi * pitch * order * (1 + 0.00004 * order**2) * time
            strength = np.sin(np.pi * order * finger) / order**self.mellowness
            ring = np.exp(-time * decay * (0.55 + 0.45 * order))
            tone += strength * ring * (np.sin(angle) + 0.4 * np.sin(angle * self.course))
        tap = noise(random, 0.05, 150, 1500) * np.exp(-clock(0.05) * 140)
        tone[: len(tap)] += 0.08 * tap
        return faded(tone, 0.003, damping)


LUTE = String(sustain=3.4, mellowness=1.2, course=1.0016)
HARP = String(sustain=5, mellowness=1.75, course=1.0004)
PSALTERY = String(sustain=7, mellowness=1.3, course=1.0035)


def drone(random: Random, seconds: float, pitches: list[float]) -> Wave:
    hum = silence(seconds)
    time = clock(seconds)
    for index, pitch in enumerate(pitches):
        for order in range(1, 6):
            # A whole number of cycles, so that it meets itself at the seam.
            hertz = round(pitch * order * seconds) / seconds
            tone = np.sin(2 * np.pi * hertz * time + random.uniform(0, 6))
            hum += tone * drift(random, seconds, 0.2) / order**1.7 / (1 + index)
    return unit(hum)
