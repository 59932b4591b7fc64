"""What each kind of place sounds like: a bed of noise, with events scattered over it."""

from random import Random

from . import calls
from .loop import Wave, add, band, drift, noise, reverb, silence, unit


def birds(random: Random) -> Wave:
    seconds = 28
    song = silence(seconds)
    for call, count, gain in ((calls.warble, 6, 1), (calls.trill, 4, 0.5), (calls.seesaw, 3, 0.35)):
        for start in _moments(random, seconds, count):
            add(song, start, call(random) * gain * random.uniform(0.45, 1))
    leaves = noise(random, seconds, 200, 1300) * drift(random, seconds, 0.25)
    return reverb(random, song, 1.3, 0.45) + 0.25 * leaves


def marsh(random: Random) -> Wave:
    seconds = 24
    frogs = silence(seconds)
    for throat, pulse_rate, bouts, gain in ((290, 34, 4, 1), (560, 52, 5, 0.6), (980, 75, 6, 0.3)):
        for start in _moments(random, seconds, bouts):
            for index in range(random.randint(2, 4)):
                croak = calls.croak(random, throat, pulse_rate) * random.uniform(0.6, 1)
                add(frogs, start + index * 0.42 + random.uniform(0, 0.05), croak * gain)
    lapping = noise(random, seconds, 140, 520) * drift(random, seconds, 0.9) ** 2
    water = 0.35 * lapping + 0.35 * _bubbles(random, seconds, 70, 280, 900)
    return reverb(random, frogs, 1.1, 0.4) + water


def cave(random: Random) -> Wave:
    seconds = 24
    drips = silence(seconds)
    for pitch, count, gain in ((880, 7, 1), (1350, 9, 0.55), (1900, 5, 0.3), (560, 3, 0.8)):
        for start in _moments(random, seconds, count):
            drip = calls.bubble(pitch * random.uniform(0.94, 1.06), 0.09)
            add(drips, start, drip * gain * random.uniform(0.6, 1))
    air = noise(random, seconds, 55, 150) * drift(random, seconds, 0.2)
    draught = _howl(random, seconds, 230) * drift(random, seconds, 0.15) ** 2
    return 0.7 * reverb(random, drips, 3.5, 1) + air + 0.25 * draught


def wind(random: Random) -> Wave:
    seconds = 24
    gusts = drift(random, seconds, 0.25)
    # Higher bands follow the gusts more steeply, so the wind brightens as it rises.
    mix = noise(random, seconds, 70, 300) * gusts
    mix += 0.55 * noise(random, seconds, 300, 800) * gusts**2.5
    mix += 0.1 * noise(random, seconds, 900, 2400) * gusts**4
    for pitch, steepness in ((390, 1), (520, 2), (660, 3.5)):
        mix += 0.17 * _howl(random, seconds, pitch) * gusts**steepness * drift(random, seconds, 0.4)
    return mix


def hearth(random: Random) -> Wave:
    seconds = 16
    crackles = silence(seconds)
    for start in _moments(random, seconds, 80):
        for _ in range(random.choice((1, 1, 2, 5))):
            gain = 0.1 + random.random() ** 4
            add(crackles, start + random.uniform(0, 0.2), calls.crackle(random) * gain)
    flames = noise(random, seconds, 60, 240) * drift(random, seconds, 5)
    hiss = noise(random, seconds, 1200, 4000) * drift(random, seconds, 9) ** 2
    return flames + 0.06 * hiss + 0.5 * reverb(random, crackles, 0.3, 0.25)


def river(random: Random) -> Wave:
    seconds = 16
    rush = noise(random, seconds, 200, 1500) * drift(random, seconds, 0.5) ** 0.4
    babble = _bubbles(random, seconds, 2600, 400, 2600) * drift(random, seconds, 3)
    return 0.7 * rush + reverb(random, babble, 0.4, 0.4)


def _moments(random: Random, seconds: float, count: int) -> list[float]:
    """Irregular, but with no long gap by which the loop could be recognised."""
    offset = random.uniform(0, seconds)
    return [offset + (index + random.uniform(0, 0.7)) * seconds / count for index in range(count)]


def _bubbles(random: Random, seconds: float, count: int, low: float, high: float) -> Wave:
    water = silence(seconds)
    for _ in range(count):
        pitch = low * (high / low) ** random.random()
        gain = random.random() ** 2 * (low / pitch) ** 0.5
        add(water, random.uniform(0, seconds), calls.bubble(pitch, 0.015 + 30 / pitch) * gain)
    return unit(water)


def _howl(random: Random, seconds: float, pitch: float) -> Wave:
    """Noise, narrowed until it almost has a note."""
    return unit(band(noise(random, seconds, pitch, pitch), pitch, pitch, passes=100))
