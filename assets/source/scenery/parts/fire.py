"""Flames, and what feeds them."""

import math

from .. import palette
from ..model import Model, Point, around, polar, spread
from ..shapes import blob, tube
from . import goods


def blaze(model: Model, radius: float, height: float) -> None:
    """Tongues of flame on a bed of coals."""
    for _ in range(round(radius * 70)):
        paint = model.random.choice((palette.EMBER, palette.SOOT))
        blob(model, model.spot(radius), 0.05, paint, 0.4, smooth=False)
    for x, y, share in ((0, 0.1, 1), (-0.5, 0, 0.66), (0.5, -0.05, 0.74), (-0.05, -0.4, 0.5)):
        with model.at(x * radius, y * radius, roll=x * 14):
            _tongue(model, radius * 0.66 * share**0.5, height * share)
    for _ in range(4):
        spark = (model.jitter(radius * 0.8), 0, height * model.random.uniform(0.85, 1.25))
        blob(model, spark, 0.013, palette.LAMPLIGHT)
    blob(model, (0, 0, height * 0.42), height * 0.66, palette.HALO)


def log_fire(model: Model, radius: float, height: float) -> None:
    for angle in around(6):
        foot = polar(angle + model.jitter(0.25), radius * 1.35, 0.04)
        middle = foot.lerp((0, 0, height * 0.3), 0.4)
        tube(model, [foot, middle], 0.055, palette.BARK)
        tube(model, [middle, foot.lerp(middle, 1.7)], 0.052, palette.SOOT, 0.03)
    with model.at(z=0.05):
        blaze(model, radius, height)


def votives(model: Model, centre: Point, radius: float, count: int) -> None:
    """Candles burnt to different heights, each in its own spilt wax."""
    with model.at(*centre):
        for index in range(count):
            share = index / count
            # The golden angle keeps them from touching.
            base = polar(index * 2.4, radius * math.sqrt(share))
            blob(model, base, (0.07, 0.07, 0.02), palette.TALLOW, 0.5)
            goods.candle(model, base, 0.27 - 0.2 * share + model.jitter(0.03), 0.036)


def _tongue(model: Model, half_width: float, height: float) -> None:
    """A flat flame, pale at its heart and orange at its edges."""
    sway = model.jitter(math.pi)
    points, paints = [], []
    for up in spread(0, 1, 10):
        width = half_width * math.sin(math.pi * (0.1 + 0.9 * up) ** 0.62) * (1 - 0.4 * up)
        x = half_width * 0.4 * up * math.sin(sway + up * 6)
        points += [(x + side * width, 0, up * height) for side in (-1, 0, 1)]
        paints += [palette.EMBER, palette.FLAME.mixed(palette.EMBER, up * 1.5 - 0.5), palette.EMBER]
    corners = [row * 3 + column for row in range(9) for column in (0, 1)]
    model.add(points, [(first, first + 1, first + 4, first + 3) for first in corners], paints)
