"""The short events that ambience is scattered with."""

from random import Random

import numpy as np

from .loop import Wave, clock, faded, noise, phase, silence


def warble(random: Random) -> Wave:
    """A blackbird's wandering phrase."""
    phrase = []
    for _ in range(random.randint(5, 8)):
        pitch = random.uniform(1700, 2900)
        contour = [pitch * random.uniform(0.82, 1.2) for _ in range(3)]
        note = _whistle(random.uniform(0.08, 0.22), contour, random.choice((0, 0, 0.05)))
        phrase += [note * random.uniform(0.5, 1), silence(random.uniform(0.02, 0.09))]
    return np.concatenate(phrase)


def trill(random: Random) -> Wave:
    """A finch's falling run."""
    top = random.uniform(4000, 4600)
    pitches = np.linspace(top, top * 0.72, random.randint(9, 14))
    run = [np.append(_whistle(0.05, [p * 1.15, p, p * 0.8], 0), silence(0.028)) for p in pitches]
    return faded(np.concatenate(run), 0.35, 0.1)


def seesaw(random: Random) -> Wave:
    """A tit's two notes."""
    high = random.uniform(3700, 4000)
    notes = [_whistle(0.1, [high, high * 1.04], 0), _whistle(0.14, [high * 0.76, high * 0.73], 0)]
    return np.concatenate([notes[0], silence(0.04), notes[1], silence(0.1)] * random.randint(3, 4))


def croak(random: Random, throat: float, pulse_rate: float) -> Wave:
    """A train of pulses, each ringing the throat at `throat` hertz."""
    seconds = random.uniform(0.18, 0.3)
    time = clock(seconds)
    since = time % (1 / pulse_rate)
    pulses = (1 - np.exp(-since * 1500)) * np.exp(-since * pulse_rate * 4)
    pulses *= 1 - (since * pulse_rate) ** 4
    angle = 2 * np.pi * since * throat * (0.9 + 0.2 * time / seconds)
    return faded(pulses * (np.sin(angle) + 0.45 * np.sin(angle * 2.7)), 0.04, 0.06)


def bubble(pitch: float, seconds: float) -> Wave:
    """A bubble's note rises as it nears the surface, which is what makes it sound wet."""
    share = clock(seconds) / seconds
    return faded(np.sin(phase(pitch * (1 + 0.7 * share))) * np.exp(-5 * share), 0.002, seconds / 4)


def crackle(random: Random) -> Wave:
    seconds = random.uniform(0.01, 0.04)
    pitch = random.uniform(700, 3000)
    burst = noise(random, seconds, pitch, pitch * 1.6) * np.exp(-6 * clock(seconds) / seconds)
    return faded(burst, 0.0007, 0.003)


def _whistle(seconds: float, contour: list[float], flutter: float) -> Wave:
    time = clock(seconds)
    pitch = np.interp(time, np.linspace(0, seconds, len(contour)), contour)
    angle = phase(pitch * (1 + flutter * np.sin(2 * np.pi * 45 * time)))
    return faded(np.sin(angle) + 0.06 * np.sin(2 * angle), seconds * 0.3, seconds * 0.45)
