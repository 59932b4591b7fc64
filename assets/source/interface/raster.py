"""Pictures as arrays of pixels, and the noise, blur and colour ramps that fill them."""

from typing import TypeAlias

import numpy as np

from icons.palette import Colour, rgb

# One number for each pixel, or three for a colour.
Field: TypeAlias = np.ndarray


class Picture:
    """Colour that is premultiplied by its opacity, so that layers blend and shrink cleanly."""

    def __init__(self, colour: Field, opacity: Field) -> None:
        self.colour = colour
        self.opacity = opacity

    @staticmethod
    def clear(width: int, height: int) -> "Picture":
        return Picture(np.zeros((height, width, 3), "f4"), np.zeros((height, width), "f4"))

    def paint(self, colour: Colour | Field, cover: float | Field = 1) -> None:
        cover = np.clip(np.asarray(cover, "f4"), 0, 1)
        self.colour += (tone(colour) - self.colour) * cover[..., None]
        self.opacity += (1 - self.opacity) * cover

    def stain(self, colour: Colour | Field, cover: float | Field) -> None:
        """Paint only where there is paint already."""
        cover = np.clip(np.asarray(cover, "f4"), 0, 1)
        self.colour += (tone(colour) * self.opacity[..., None] - self.colour) * cover[..., None]

    def shine(self, colour: Colour, strength: Field) -> None:
        """Add light, which nears white but never burns out."""
        room = self.opacity[..., None] - self.colour
        self.colour += room * (1 - np.exp(-tone(colour) * strength[..., None]))

    def lay(self, other: "Picture") -> None:
        self.colour += other.colour - self.colour * other.opacity[..., None]
        self.opacity += other.opacity * (1 - self.opacity)

    def keep(self, cover: Field) -> None:
        self.colour *= cover[..., None]
        self.opacity *= cover

    def reduced(self, factor: int) -> "Picture":
        def mean(field: Field) -> Field:
            offsets = [(x, y) for x in range(factor) for y in range(factor)]
            return sum(field[y::factor, x::factor] for x, y in offsets) / len(offsets)

        return Picture(mean(self.colour), mean(self.opacity))


def tone(colour: Colour | Field) -> Field:
    return np.array(rgb(colour), "f4") if isinstance(colour, int) else colour


def ramp(field: Field, stops: dict[float, Colour]) -> Field:
    """The colours that a field's values take, between stops given in rising order."""
    channels = zip(*(rgb(colour) for colour in stops.values()), strict=True)
    return np.stack([np.interp(field, list(stops), each) for each in channels], -1).astype("f4")


def ease(field: Field, start: float, end: float) -> Field:
    """0 where a field is at `start`, rising smoothly to 1 at `end`."""
    share = np.clip((field - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def blur(field: Field, radius: float) -> Field:
    margin = int(radius * 3) + 1
    for axis in (0, 1):
        padded = np.pad(field, [(margin * (axis == each),) * 2 for each in (0, 1)], "edge")
        length = padded.shape[axis]
        bell = np.exp(-2 * (np.pi * radius * np.fft.rfftfreq(length)) ** 2)
        spectrum = np.fft.rfft(padded, axis=axis) * np.expand_dims(bell, 1 - axis)
        field = np.fft.irfft(spectrum, length, axis).take(range(margin, length - margin), axis)
    return np.clip(field, 0, None).astype("f4")


def shifted(field: Field, right: int, down: int) -> Field:
    height, width = field.shape
    margin = max(abs(right), abs(down))
    return np.pad(field, margin)[margin - down :, margin - right :][:height, :width]


def noise(x: Field, y: Field, seed: int, octaves: int = 4) -> Field:
    """Cloudy values about 0, within -1 and 1, whose largest features are one unit across."""
    lattice = np.random.RandomState(seed).uniform(-1, 1, (128, 128)).astype("f4")
    total = 0
    for octave in range(octaves):
        u, v = x * 2**octave + octave * 17.3, y * 2**octave + octave * 5.7
        column, row = np.floor(u).astype(int), np.floor(v).astype(int)
        across, down = ease(u % 1, 0, 1), ease(v % 1, 0, 1)
        above, below = (
            lattice[each % 128, column % 128] * (1 - across)
            + lattice[each % 128, (column + 1) % 128] * across
            for each in (row, row + 1)
        )
        total += (above + (below - above) * down) * 0.55 ** (octave + 1)
    return total


def grid(width: int, height: int, fineness: int = 1) -> tuple[Field, Field]:
    """The x of each column and the y of each row, with `fineness` samples to a pixel."""
    x, y = ((np.arange(side * fineness, dtype="f4") + 0.5) / fineness for side in (width, height))
    return x[None, :], y[:, None]
