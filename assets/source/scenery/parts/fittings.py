"""What is set into a wall or hung on it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from .. import palette
from ..model import Model, around, polar, spread
from ..palette import Paint
from ..shapes import beam, blob, box, curve, hoop, lathe, prism, tube
from . import foliage

# Far enough out from the wall to clear any stone facing.
PROUD = -0.075


def door(model: Model, paint: Paint, width: float = 0.74, height: float = 1.25) -> None:
    radius = width / 2
    spring = height - radius
    prism(model, arch_outline(width, height), (0, 0.05, 0), palette.SOOT)
    for west, east in pairwise(spread(-radius, radius, round(width / 0.14) + 1)):
        x = (west + east) / 2
        top = spring + math.sqrt(radius**2 - x**2) + 0.03
        box(model, (x, PROUD, 0), (east - west - 0.008, 0.05, top), paint)
    for z in (0.3, spring):
        beam(model, (-radius, -0.11, z), (radius * 0.45, -0.11, z), 0.05, palette.IRON, 0.02)
    with model.at(radius * 0.55, -0.12, spring * 0.68, tip=90):
        hoop(model, (0, 0, 0), 0.05, 0.014, palette.BRASS)
    stone_arch(model, width, height, 0.16)
    box(model, (0, -0.16, 0), (width + 0.36, 0.42, 0.09), palette.DRESSED_STONE)


def window(model: Model, width: float, height: float, shutters: Paint | None = None) -> None:
    """A lit casement, with the origin at the middle of its sill."""
    half = width / 2
    corners = [(-half, PROUD, 0), (half, PROUD, 0), (half, PROUD, height), (-half, PROUD, height)]
    _lit_glass(model, corners, height)
    for x in spread(-half, half, round(width / 0.26) + 1):
        bar = 0.07 if abs(x) > half - 0.01 else 0.03
        beam(model, (x, -0.09, 0), (x, -0.09, height), bar, palette.TIMBER)
    for z, bar in ((height * 0.55, 0.03), (height, 0.08)):
        beam(model, (-half - bar, -0.09, z), (half + bar, -0.09, z), bar, palette.TIMBER)
    box(model, (0, -0.08, -0.06), (width + 0.2, 0.2, 0.07), palette.PLANK)
    if shutters:
        for side in (-1, 1):
            with model.at(side * (half + 0.04), -0.1, turn=-side * 18, roll=model.jitter(4)):
                for x in (0.055, 0.16):
                    box(model, (side * x, 0, 0), (0.1, 0.035, height), shutters)
                for z in (height * 0.18, height * 0.72):
                    box(model, (side * 0.11, -0.02, z), (0.2, 0.03, 0.045), shutters.shaded(0.6))


def arched_window(model: Model, width: float, height: float) -> None:
    _lit_glass(model, arch_outline(width, height), height)
    beam(model, (0, -0.08, 0), (0, -0.08, height), 0.028, palette.IRON)
    for z in spread(0, height, 5)[1:-1]:
        beam(model, (-width / 2, -0.08, z), (width / 2, -0.08, z), 0.022, palette.IRON)
    stone_arch(model, width, height, 0.11)
    box(model, (0, -0.07, -0.08), (width + 0.3, 0.22, 0.09), palette.DRESSED_STONE)


def archway(model: Model, width: float, height: float) -> None:
    prism(model, arch_outline(width, height), (0, 0.05, 0), palette.SOOT)
    stone_arch(model, width, height, 0.13)


def rose_window(model: Model, radius: float) -> None:
    with model.at(y=PROUD, tip=90):
        _lit_glass(model, [polar(angle, radius) for angle in around(16)], 0)
        hoop(model, (0, 0, 0), radius + 0.03, 0.065, palette.DRESSED_STONE)
        for angle in around(6):
            hoop(model, polar(angle, radius * 0.64), radius * 0.32, 0.018, palette.IRON)


def window_box(model: Model, width: float, bloom: Paint) -> None:
    box(model, (0, -0.2, -0.2), (width, 0.2, 0.16), palette.PLANK)
    for x in spread(0.08 - width / 2, width / 2 - 0.08, 5):
        foliage.clump(model, (x, -0.23, -0.03), 0.1, palette.OAK_LEAF, leaf_length=0.08)
        for paint in (bloom, model.random.choice((bloom, palette.DAISY))):
            foliage.blossom(model, (x + model.jitter(0.07), -0.33, model.jitter(0.07)), 0.05, paint)


def lantern(model: Model) -> None:
    """Hangs below the origin."""
    with model.at(z=-0.42, turn=25):
        lathe(model, [(0.085, 0.03), (0.125, 0.25)], palette.FLAME, sides=4)
        lathe(model, [(0.04, -0.03), (0.11, 0.01), (0.11, 0.04)], palette.IRON, sides=4)
        lathe(model, [(0.18, 0.25), (0.05, 0.35), (0.015, 0.43)], palette.IRON, sides=4)
        for angle in (corner + math.pi / 4 for corner in around(4)):
            tube(model, [polar(angle, 0.09, 0.03), polar(angle, 0.13, 0.25)], 0.012, palette.IRON)
        for radius in (0.24, 0.36):
            blob(model, (0, 0, 0.14), radius, palette.HALO)


def wall_lantern(model: Model) -> None:
    tube(model, curve((0, 0, -0.1), (0, -0.15, 0.12), (0, -0.3, 0)), 0.018, palette.IRON)
    with model.at(y=-0.3, scale=0.85):
        lantern(model)


def cold_lantern(model: Model) -> None:
    """Stands on the origin, unlit."""
    lathe(model, [(0.085, 0.03), (0.11, 0.25)], palette.COLD_GLASS, sides=6)
    lathe(model, [(0.12, 0), (0.1, 0.045)], palette.BRASS, sides=6)
    lathe(model, [(0.15, 0.24), (0.05, 0.33), (0.02, 0.4)], palette.BRASS, sides=6)
    for angle in (corner + math.pi / 6 for corner in around(6)):
        tube(model, [polar(angle, 0.09, 0.03), polar(angle, 0.115, 0.25)], 0.011, palette.BRASS)


@contextmanager
def hanging_sign(model: Model, paint: Paint) -> Iterator[None]:
    """A round board on an arm that reaches east. Its emblem is built inside the block."""
    beam(model, (-0.1, 0, 0), (1.0, 0, 0), 0.08, palette.TIMBER)
    tube(model, curve((0, 0, 0.45), (0.25, 0, 0.12), (0.85, 0, 0.04)), 0.02, palette.IRON)
    for x in (0.38, 0.78):
        tube(model, [(x, 0, 0), (x, 0, -0.25)], 0.014, palette.IRON)
    with model.at(0.58, 0, -0.5, tip=-8):
        with model.at(tip=90):
            lathe(model, [(0.36, -0.02), (0.36, 0.02)], paint)
            hoop(model, (0, 0, 0.01), 0.36, 0.028, palette.BRASS)
        with model.at(y=-0.07):
            yield


def flame_emblem(model: Model, paint: Paint) -> None:
    """The village's badge, centred on the origin."""
    outline = [(0.02, 0.22), (-0.1, 0), (-0.07, -0.1), (0, -0.13), (0.08, -0.1), (0.1, 0.01)]
    prism(model, [(x, 0, z) for x, z in outline], (0, 0.01, 0), paint)


def crest(model: Model, paint: Paint) -> None:
    """The badge in its formal dress: three tongues of flame over a lamp's bowl."""
    flame_emblem(model, paint)
    for side in (-1, 1):
        with model.at(side * 0.09, -0.004, -0.03, roll=side * 24, scale=0.55):
            flame_emblem(model, paint)
    bowl = [
        (-0.16, -0.15),
        (-0.04, -0.22),
        (-0.08, -0.27),
        (0.08, -0.27),
        (0.04, -0.22),
        (0.16, -0.15),
    ]
    prism(model, [(x, 0, z) for x, z in bowl], (0, 0.01, 0), paint)


def banner(model: Model, length: float, paint: Paint) -> None:
    """Hangs below the origin and bears the village's flame."""
    cut = [(-0.2, 0), (-0.2, -length), (0, 0.18 - length), (0.2, -length), (0.2, 0)]
    prism(model, [(x, -0.13, z) for x, z in cut], (0, 0.02, 0), paint)
    tube(model, [(-0.28, -0.14, 0), (0.28, -0.14, 0)], 0.025, palette.BRASS)
    with model.at(y=-0.14, z=-length * 0.42):
        flame_emblem(model, palette.BUTTERCUP)


def arch_outline(width: float, height: float) -> list[tuple[float, float, float]]:
    radius = width / 2
    crown = [
        (radius * math.cos(angle), PROUD, height - radius + radius * math.sin(angle))
        for angle in spread(0, math.pi, 9)
    ]
    return [(-radius, PROUD, 0), (radius, PROUD, 0), *crown]


def stone_arch(
    model: Model,
    width: float,
    height: float,
    thickness: float,
    paint: Paint = palette.DRESSED_STONE,
) -> None:
    radius = (width + thickness) / 2
    spring = height - width / 2
    jamb = spread(0, spring, round(spring / 0.24) + 1)[:-1]
    crown = [(radius * math.cos(a), spring + radius * math.sin(a)) for a in spread(0, math.pi, 8)]
    joints = [*((radius, z) for z in jamb), *crown, *((-radius, z) for z in reversed(jamb))]
    for (x0, z0), (x1, z1) in pairwise(joints):
        size = thickness * model.random.uniform(0.95, 1.25)
        beam(model, (x0, -0.04, z0), (x1, -0.04, z1), size, paint, 0.2)


def _lit_glass(model: Model, outline: list[tuple[float, float, float]], height: float) -> None:
    """Brightest low in the middle, where a candle would stand."""
    count = len(outline)
    candle = (0, sum(point[1] for point in outline) / count, height * 0.35)
    faces = [(index, (index + 1) % count, count) for index in range(count)]
    rim = palette.EMBER.mixed(palette.LAMPLIGHT, 0.15)
    model.add([*outline, candle], faces, [rim] * count + [palette.FLAME])
