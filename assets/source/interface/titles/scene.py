"""A wide picture that is built from back to front, and the light that falls on it."""

from dataclasses import dataclass

import numpy as np

from icons.canvas import Drawing
from icons.palette import Colour, Paint
from icons.shapes import Shape

from ..board import FINENESS, Board, cover, read
from ..raster import Field, Picture, blur, ease, grid, noise, ramp, shifted, tone

WIDTH, HEIGHT = 1600, 900
X, Y = grid(WIDTH, HEIGHT)


class _Unlined(Board):
    """Outlines would make a figure look stuck on to a painting."""

    def solid(self, shape: Shape, paint: Paint) -> None:
        self.patch(shape, paint)


@dataclass(frozen=True)
class Lamp:
    x: float
    y: float
    reach: float
    colour: Colour = 0xFFA448


def blank() -> Picture:
    return Picture.clear(WIDTH, HEIGHT)


def mask(*shapes: Shape) -> Field:
    return cover(Shape([points for each in shapes for points in each.polygons]), WIDTH, HEIGHT, 1)


def spot(x: float, y: float, half_width: float, half_height: float | None = None) -> Field:
    """1 at a point, falling away with a long tail as light in haze does."""
    return (1 + ((X - x) / half_width) ** 2 + ((Y - y) / (half_height or half_width)) ** 2) ** -1.5


def below(skyline: Field) -> Field:
    return np.clip(Y - skyline, 0, 1)


def stars(picture: Picture, count: int, visible: Field) -> None:
    chance = np.random.RandomState(4)
    points = np.zeros((HEIGHT, WIDTH), "f4")
    places = chance.randint(0, HEIGHT, count), chance.randint(0, WIDTH, count)
    points[places] = chance.uniform(0.3, 1, count) ** 4
    picture.shine(0xDCECFF, (blur(points, 0.8) * 7 + blur(points, 2.5) * 5) * visible)


def clouds(picture: Picture, seed: int, amount: Field, body: Field, lining: Field) -> None:
    """Long banks of cloud, with the low sun on their undersides."""
    # Rows crowd together towards the horizon.
    rows = 2600 / (900 - np.minimum(Y, 700)) * 3.4 + X / 1500
    density = noise(X / 340, rows + noise(X / 90, Y / 50, seed + 1, 3) * 0.22, seed, 5) + amount
    thick = ease(density, 0, 0.16) * ease(Y, 150, 350)
    underside = ease(density - shifted(density, 0, -9), -0.02, 0.22)
    picture.paint(body, thick * 0.8)
    picture.paint(lining, thick * underside * 0.85)


def figure(drawing: Drawing, x: int, y: int, size: int) -> Picture:
    """A drawing that stands on its origin, put on a layer with 100 units to `size` pixels."""
    side = size * 3 // 2
    board = _Unlined(side, side, units=150)
    with board.at(0, 60):
        drawing(board)
    small = read(board.subject.get_target()).reduced(FINENESS)
    left, top = x - side // 2, y - side * 9 // 10
    there = np.s_[max(top, 0) : top + side, max(left, 0) : left + side]
    here = np.s_[max(-top, 0) : HEIGHT - top, max(-left, 0) : WIDTH - left]
    layer = blank()
    layer.colour[there], layer.opacity[there] = small.colour[here], small.opacity[here]
    return layer


def lit(layer: Picture, dusk: Colour, lamp: Lamp, rim: float = 4) -> Picture:
    """A layer in the dusk, with a lamp's light on the edges that face it."""
    down, across = np.gradient(blur(layer.opacity, rim))
    dx, dy = X - lamp.x, Y - lamp.y
    facing = np.clip((across * dx + down * dy) / (np.hypot(dx, dy) + 1) * rim * 3, 0, 1)
    near = spot(lamp.x, lamp.y, lamp.reach)
    light = tone(dusk) + tone(lamp.colour) * (near * (0.38 + facing * 1.6))[..., None]
    result = Picture(np.minimum(layer.colour * light, layer.opacity[..., None]), layer.opacity)
    result.shine(lamp.colour, facing**2 * near * 1.1)
    return result


def glow(picture: Picture, lights: Field, colour: Colour, heart: Colour, spread: float) -> None:
    picture.shine(colour, blur(lights, spread) * 2.2 + blur(lights, spread * 5) * 4)
    picture.paint(heart, lights)


def vignette(picture: Picture, colour: Colour) -> None:
    reach = np.hypot(X / 800 - 1, Y / 450 - 1)
    picture.paint(colour, ease(reach, 0.85, 1.6) * 0.5)


def sky(stops: dict[float, Colour], sun_x: float) -> Picture:
    """Bands of colour by height, which arch over the place where the sun has set."""
    picture = blank()
    picture.paint(ramp(Y - 90 * (1 - 1 / (1 + ((X - sun_x) / 620) ** 2)), stops))
    return picture
