"""Signal arithmetic in which the end wraps round to the start, so that a loop has no seam."""

from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Wave: TypeAlias = NDArray[np.float64]

RATE = 44100


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def silence(seconds: float) -> Wave:
    return np.zeros_like(clock(seconds))


def unit(wave: Wave) -> Wave:
    """Scales to an RMS of 1, so that the gains of a mix can be compared."""
    return wave / np.sqrt(np.mean(wave**2))


def add(loop: Wave, start: float, event: Wave) -> None:
    loop[(round(start * RATE) + np.arange(len(event))) % len(loop)] += event


def faded(event: Wave, attack: float, release: float) -> Wave:
    """An event that starts or stops anywhere but at zero would click."""
    time = np.arange(len(event)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return event * np.sin(ramp * np.pi / 2) ** 2


def phase(pitch: Wave) -> Wave:
    """The phase of a tone whose pitch, in hertz, varies from sample to sample."""
    return np.cumsum(pitch) * 2 * np.pi / RATE


def band(wave: Wave, low: float, high: float, passes: int = 1) -> Wave:
    """Each pass falls away by 12 dB an octave on either side."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    gain = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** (-passes / 2)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(random: Random, seconds: float, low: float, high: float) -> Wave:
    white = np.random.default_rng(random.getrandbits(32)).standard_normal(round(seconds * RATE))
    return unit(band(white, low, high))


def drift(random: Random, seconds: float, rate: float) -> Wave:
    """A gain that wanders about 1, turning up to `rate` times a second."""
    spectrum = np.zeros(round(seconds * RATE) // 2 + 1, complex)
    for cycles in range(1, round(seconds * rate) + 1):
        spectrum[cycles] = complex(random.gauss(0, 1), random.gauss(0, 1))
    return np.exp(0.4 * np.tanh(unit(np.fft.irfft(spectrum, round(seconds * RATE))) * 0.8))


def reverb(random: Random, loop: Wave, decay: float, wet: float) -> Wave:
    """`decay` is the time the echoes take to fall by 60 dB. The treble dies sooner."""
    fall = 10 ** (-3 * clock(decay) / decay)
    tail = noise(random, decay, 120, 1500) * fall + noise(random, decay, 1500, 5000) * fall**2
    response = np.fft.rfft(faded(tail, 0.03, 0.1), len(loop))
    echoes = np.fft.irfft(np.fft.rfft(loop) * response, len(loop))
    return unit(unit(loop) + wet * unit(echoes))
