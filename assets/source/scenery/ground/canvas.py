"""A square sRGB painting whose edges wrap, so that whatever is painted on it tiles."""

import math
import random

import numpy as np

from stage import FORESHORTENING

from ..pixels import Image

SIZE = 512


def rgb(srgb: str) -> Image:
    return np.array(list(bytes.fromhex(srgb))) / 255


def ramp(values: Image, *colours: str) -> Image:
    """Maps values from -2 to 2 across the colours."""
    stops = np.linspace(-2, 2, len(colours))
    channels = np.array([rgb(colour) for colour in colours]).T
    return np.dstack([np.interp(values, stops, channel) for channel in channels])


class Canvas:
    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.image = np.zeros((SIZE, SIZE, 3))

    def noise(self, size: float, squash: float = FORESHORTENING) -> Image:
        """Blotches about `size` pixels wide, with a deviation of 1.

        Larger swells are filtered out, since they are what betrays a repeat.
        """
        white = np.random.default_rng(self.random.getrandbits(32)).normal(size=(SIZE, SIZE))
        frequencies = np.fft.fftfreq(SIZE) * size * 2
        band = np.hypot(frequencies[None, :], frequencies[:, None] * squash)
        field = np.fft.ifft2(np.fft.fft2(white) * band * np.exp(-(band**2))).real
        return field / field.std()

    def spots(self, count: int) -> list[tuple[float, float]]:
        """Random places, top first, so that nearer things are painted over farther ones."""
        ys = sorted(self.random.uniform(0, SIZE) for _ in range(count))
        return [(self.random.uniform(0, SIZE), y) for y in ys]

    def dab(
        self,
        x: float,
        y: float,
        radii: tuple[float, float],
        colour: Image,
        opacity: float = 1,
        slant: float = 0,
    ) -> None:
        """An elliptical brush mark, turned clockwise by `slant` radians."""
        reach = math.ceil(max(radii)) + 1
        columns = np.arange(int(x) - reach, int(x) + reach + 1)[None, :]
        rows = np.arange(int(y) - reach, int(y) + reach + 1)[:, None]
        across = (columns - x) * math.cos(slant) + (rows - y) * math.sin(slant)
        down = (rows - y) * math.cos(slant) - (columns - x) * math.sin(slant)
        inside = (1 - np.hypot(across / radii[0], down / radii[1])) * min(radii) + 0.5
        cover = np.clip(inside, 0, 1)[..., None] * opacity
        under = self.image[rows % SIZE, columns % SIZE]
        self.image[rows % SIZE, columns % SIZE] = under + (colour - under) * cover

    def pick(self, x: float, y: float) -> Image:
        return self.image[int(y) % SIZE, int(x) % SIZE].copy()

    def glaze(self, colour: Image, cover: Image) -> None:
        self.image += (colour - self.image) * np.clip(cover, 0, 1)[..., None]
