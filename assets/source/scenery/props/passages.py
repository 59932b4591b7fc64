"""Ways out of a scene. None has a collider, since the party walks into them."""

import math

from mathutils import Vector

from .. import palette
from ..footprint import DECORATIVE, WITCHLIGHT, Footprint
from ..model import Model, around, polar, spread
from ..shapes import beam, blob, box, hoop, monolith, tube

RING_RADIUS = 0.6
# Stretched upward, so that a miniature could step through.
RING_STRETCH = 1.4


def portal(model: Model) -> Footprint:
    for side, height in ((-1, 0.62), (1, 0.52)):
        with model.at(side * 0.68, -0.1, roll=side * 4):
            monolith(model, (0.32, 0.3, height), palette.GRANITE, taper=0.3)
            rune = [(0.04, 0.42), (-0.04, 0.33), (0.04, 0.26), (-0.03, 0.15)]
            tube(model, [(x, -0.17, z * height / 0.6) for x, z in rune], 0.014, palette.WITCHLIGHT)
    rim = spread(0, math.tau, 49)
    tube(model, [_on_ring(angle, 1) for angle in rim], 0.05, palette.WITCHLIGHT)
    tube(model, [_on_ring(angle, 1, -0.04) for angle in rim], 0.024, palette.WITCHLIGHT_CORE)
    for angle in around(5):
        swirl = [_on_ring(angle + along * 2.6, 1 - along * 0.86) for along in spread(0, 1, 20)]
        tube(model, swirl, 0.02, palette.WITCHLIGHT, 0.004)
    for angle in around(36):
        blob(model, _on_ring(angle, 1), 0.15, palette.COLD_HALO)
    for size in (0.75, 0.9, 1.1):
        radii = (RING_RADIUS * size, 0.3, RING_RADIUS * RING_STRETCH * size)
        blob(model, _on_ring(0, 0), radii, palette.COLD_HALO)
    for angle in spread(-0.2, 3.3, 9):
        mote = _on_ring(angle + model.jitter(0.15), model.random.uniform(1.14, 1.3))
        blob(model, mote, 0.015, palette.WITCHLIGHT_CORE)
    return DECORATIVE.lit(3, WITCHLIGHT)


def ladder(model: Model) -> Footprint:
    """The floor cannot be cut, so the shaft is painted on it, dimmer with depth."""
    half = 0.42
    box(model, (0, 0, 0), (half * 2, half * 2.6, 0.01), palette.DARKNESS)
    for course, y in enumerate(spread(half * 1.05, -0.12, 4)):
        paint = palette.CRYPT_STONE.shaded(0.4 * 0.42**course)
        for x in spread(-0.28, 0.28, 3):
            box(model, (x + course % 2 * 0.06, y, 0.01), (0.25, 0.16, 0.004), paint)
    for side in (-1, 1):
        x, y = side * (half + 0.04), side * (half * 1.3 + 0.04)
        beam(model, (x, -0.64, 0.04), (x, 0.64, 0.04), 0.12, palette.PLANK, 0.09)
        beam(model, (-0.52, y, 0.045), (0.52, y, 0.045), 0.1, palette.PLANK, 0.13)
        rail = side * 0.17
        beam(model, (rail, 0.34, 0), (rail, 0.56, 0.62), 0.06, palette.CUT_WOOD)
        for step, y in enumerate(spread(0.36, -0.36, 5)):
            paint = palette.CUT_WOOD.shaded(0.7 * 0.45**step)
            tube(model, [(rail, y, 0.02), (rail, y - 0.18, 0.02)], 0.028, paint)
    for y, z, shade in ((0.5, 0.46, 1), (0.43, 0.25, 1), (0.34, 0.05, 0.8), (0, 0.03, 0.25)):
        tube(model, [(-0.2, y, z), (0.2, y, z)], 0.026, palette.CUT_WOOD.shaded(shade))
    with model.at(half + 0.1, z=0.08, roll=-52):
        _trapdoor(model)
    return DECORATIVE


def _trapdoor(model: Model) -> None:
    """Hinged along y, and reaching east."""
    for y in spread(-0.44, 0.44, 5):
        box(model, (0.32, y, 0), (0.64, 0.205, 0.05), palette.PLANK)
    for y in (-0.33, 0.33):
        box(model, (0.25, y, 0.05), (0.58, 0.08, 0.015), palette.IRON)
    hoop(model, (0.48, 0, 0.065), 0.075, 0.016, palette.BRASS)


def _on_ring(angle: float, share: float, y: float = 0) -> Vector:
    x, z, _ = polar(angle, RING_RADIUS * share)
    return Vector((x, y, (z + RING_RADIUS) * RING_STRETCH + 0.06))
