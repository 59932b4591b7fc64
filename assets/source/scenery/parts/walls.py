"""Masonry, timber framing and chimneys."""

import math
from collections.abc import Callable, Sequence

from .. import palette
from ..model import Model, around, polar, spread
from ..palette import Paint
from ..shapes import beam, blob, box, lathe, prism
from .roofs import Roofline

COURSE_HEIGHT = 0.2
PLINTH_HEIGHT = 0.4


def courses(
    model: Model, half_width: Callable[[float], float], height: float, paint: Paint
) -> None:
    """Faces a wall with stones. `half_width` gives the wall's extent at each height."""
    count = max(round(height / COURSE_HEIGHT), 1)
    rise = height / count
    for z in (course * rise for course in range(count)):
        end = half_width(z + rise / 2)
        x = -end
        while x < end:
            length = model.random.uniform(0.22, 0.48)
            if end - x - length < 0.14:
                length = end - x + 0.001
            with model.at(x + length / 2, 0.06 + model.jitter(0.018), z, roll=model.jitter(2.5)):
                size = (length - 0.008, 0.2, rise - 0.008)
                box(model, (0, 0, 0), size, paint.mixed(palette.OLD_THATCH, model.jitter(0.3)))
            x += length


def stone_block(
    model: Model, width: float, depth: float, height: float, paint: Paint = palette.STONE
) -> None:
    box(model, (0, depth / 2, 0), (width - 0.06, depth, height - 0.02), palette.MORTAR)
    courses(model, lambda _: width / 2, height, paint)


def quoins(model: Model, width: float, height: float) -> None:
    for index, z in enumerate(spread(0, height - 0.27, round(height / 0.27))):
        length = 0.42 if index % 2 else 0.27
        for side in (-1, 1):
            base = (side * (width / 2 + 0.03 - length / 2), 0.07, z)
            box(model, base, (length, 0.3, 0.26), palette.DRESSED_STONE)


def stone_ring(model: Model, radius: float, count: int, height: float, paint: Paint) -> None:
    stagger = model.jitter(math.pi)
    for angle in around(count):
        with model.at(*polar(angle + stagger, radius), turn=math.degrees(angle + stagger)):
            size = (0.24 + model.jitter(0.02), math.tau * (radius + 0.09) / count, height)
            box(model, (0, 0, 0), size, paint)


def drum(model: Model, foot: float, head: float, height: float, paint: Paint) -> None:
    """A round wall whose radius narrows from `foot` to `head`."""
    lathe(model, [(foot - 0.05, 0), (head - 0.05, height - 0.02)], palette.MORTAR)
    count = max(round(height / 0.24), 1)
    for course in range(count):
        radius = foot + (head - foot) * (course + 0.5) / count - 0.12
        with model.at(z=height * course / count):
            stone_ring(model, radius, round(radius * 13) + 3, height / count - 0.008, paint)


def framed_storey(
    model: Model,
    size: tuple[float, float, float],
    wash: Paint,
    posts: Sequence[float] = (),
    braces: Sequence[tuple[float, float]] = (),
) -> None:
    """`size` is width, depth and height. A brace is the x of its foot and of its head."""
    width, depth, height = size
    half = width / 2
    box(model, (0, depth / 2, 0), (width - 0.06, depth, height), wash)
    for z in (0.05, height - 0.06):
        beam(model, (-half - 0.05, 0, z), (half + 0.05, 0, z), 0.13, palette.TIMBER)
    for x in (0.05 - half, *posts, half - 0.05):
        beam(model, (x, 0.01, 0), (x + model.jitter(0.03), 0.01, height), 0.13, palette.TIMBER)
    for foot, head in braces:
        beam(model, (foot, 0.01, 0.05), (head, 0.01, height - 0.06), 0.1, palette.TIMBER)


def joist_ends(model: Model, width: float) -> None:
    """Carries an upper storey that overhangs the one below."""
    for x in spread(0.1 - width / 2, width / 2 - 0.1, round(width / 0.4)):
        box(model, (x, 0.1, -0.12), (0.11, 0.4, 0.12), palette.PLANK)


def gable(model: Model, roofline: Roofline, paint: Paint) -> None:
    half = roofline.half_span - 0.2
    top = [(x, 0, roofline.height_at(x) - 0.05) for x in spread(half, -half, 13)]
    prism(model, [(-half, 0, 0), (half, 0, 0), *top], (0, 0.1, 0), paint)


def framed_gable(model: Model, roofline: Roofline, wash: Paint) -> None:
    """Leaves the middle clear for a window."""
    gable(model, roofline, wash)
    collar = roofline.rise * 0.5
    half = roofline.half_span_at(collar + 0.1)
    beam(model, (-half, 0, collar), (half, 0, collar), 0.11, palette.TIMBER)
    beam(model, (0, 0, collar), (0, 0, roofline.rise - 0.12), 0.1, palette.TIMBER)
    for side in (-1, 1):
        stud = side * half * 0.8
        beam(model, (stud, 0.01, 0), (stud, 0.01, collar), 0.1, palette.TIMBER)
        foot = (side * roofline.half_span * 0.68, 0.01, 0)
        beam(model, foot, (stud, 0.01, collar * 0.7), 0.09, palette.TIMBER)


def chimney(model: Model, height: float) -> None:
    stone_block(model, 0.58, 0.5, height)
    box(model, (0, 0.22, height), (0.72, 0.68, 0.12), palette.DRESSED_STONE)
    with model.at(0, 0.22, height + 0.1):
        lathe(model, [(0.17, 0), (0.13, 0.24), (0.165, 0.26), (0.165, 0.31)], palette.TERRACOTTA)
        lathe(model, [(0.12, 0.3), (0.12, 0.315)], palette.SOOT)
        for share in spread(0, 1, 11):
            drift = 0.6 * share**2 + 0.09 * math.sin(share * 8)
            blob(
                model, (drift, 0, 0.4 + share**1.2 * 0.95), 0.13 + 0.2 * share, palette.SMOKE, 0.25
            )
