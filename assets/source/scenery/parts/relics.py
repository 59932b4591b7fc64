"""Bones, urns and carvings."""

import math

from mathutils import Vector

from .. import palette
from ..model import Model, Point, around, polar, spread
from ..palette import Paint
from ..shapes import blob, box, curve, hoop, lathe, loft, tube


def skull(model: Model, base: Point, turn: float = 0, scale: float = 1) -> None:
    # Tipped back, so that the sockets show from above.
    with model.at(*base, turn=turn, tip=-16, scale=scale):
        blob(model, (0, 0.01, 0.125), (0.105, 0.11, 0.095), palette.BONE)
        box(model, (0, -0.05, 0.01), (0.115, 0.1, 0.08), palette.BONE)
        for side in (-1, 1):
            blob(model, (side * 0.043, -0.083, 0.115), (0.03, 0.02, 0.031), palette.DARKNESS)
        blob(model, (0, -0.1, 0.072), (0.012, 0.01, 0.018), palette.DARKNESS)
        for x in (-0.028, 0, 0.028):
            tube(model, [(x, -0.1, 0.015), (x, -0.1, 0.045)], 0.005, palette.SOOT)


def bone(model: Model, centre: Point, turn: float, length: float = 0.36) -> None:
    with model.at(*centre, turn=turn):
        tube(model, [(-length / 2, 0, 0.03), (length / 2, 0, 0.03)], 0.021, palette.BONE)
        for x in (-length / 2, length / 2):
            for y in (-0.024, 0.024):
                blob(model, (x, y, 0.03), 0.032, palette.BONE)


def urn(model: Model, base: Point, height: float, paint: Paint) -> None:
    with model.at(*base, scale=height):
        belly = [(0.2, 0), (0.17, 0.07), (0.3, 0.3), (0.37, 0.52), (0.34, 0.68), (0.18, 0.84)]
        lathe(model, [*belly, (0.17, 0.92), (0.23, 0.99)], paint)
        lathe(model, [(0.16, 0.99), (0.16, 0.995)], palette.SOOT)
        lathe(model, [(0.368, 0.48), (0.376, 0.53), (0.362, 0.6)], paint.shaded(0.35))
        hoop(model, (0, 0, 0.99), 0.2, 0.035, paint)
        for side in (-1, 1):
            handle = curve((side * 0.18, 0, 0.9), (side * 0.48, 0, 0.95), (side * 0.34, 0, 0.64))
            tube(model, handle, 0.032, paint)


def spiral(model: Model, centre: Point, radius: float) -> None:
    """Cut into a south face, and picked out by pale lichen."""
    with model.at(*centre, tip=90):
        path = [polar(share * 15, radius * share) for share in spread(0.08, 1, 44)]
        tube(model, path, 0.022, palette.IRON)
        tube(
            model,
            [point + Vector((0.012, -0.014, 0.012)) for point in path],
            0.014,
            palette.BEARD_MOSS,
        )


def lamp_bearer(model: Model, paint: Paint) -> None:
    """A hooded figure about 1.5 tall, with its hands cupped at (0, -0.36, 0.62)."""
    robe = ((0.36, 0), (0.32, 0.15), (0.27, 0.5), (0.24, 0.8), (0.24, 1.0), (0.12, 1.12))
    _drape(model, robe, paint)
    _drape(model, ((0.35, 0.84), (0.32, 0.98), (0.24, 1.08), (0.1, 1.16)), paint.shaded(1.1))
    blob(model, (0, 0, 1.27), (0.2, 0.2, 0.22), paint)
    tube(model, curve((0, 0, 1.34), (0, 0.05, 1.5), (0, 0.16, 1.56)), 0.15, paint, 0.02)
    blob(model, (0, -0.15, 1.27), (0.115, 0.075, 0.14), palette.DARKNESS)
    for side in (-1, 1):
        brim = curve(
            (0, -0.18, 1.46),
            (side * 0.17, -0.19, 1.32),
            (side * 0.14, -0.2, 1.14),
            (0, -0.22, 1.08),
        )
        tube(model, brim, 0.034, paint.shaded(1.15))
        sleeve = curve(
            (side * 0.24, 0, 0.95), (side * 0.33, -0.1, 0.68), (side * 0.14, -0.28, 0.63)
        )
        tube(model, sleeve, 0.085, paint, 0.105)
        blob(model, (side * 0.07, -0.36, 0.6), (0.075, 0.08, 0.045), paint.shaded(1.2))


def _drape(model: Model, profile: tuple[tuple[float, float], ...], paint: Paint) -> None:
    """Cloth whose folds deepen toward its hem."""
    rings = []
    for (radius, z), depth in zip(profile, spread(0.12, 0.02, len(profile)), strict=True):
        ring = [polar(a, radius * (1 + depth * math.sin(a * 11 + z * 2)), z) for a in around(66)]
        rings.append([(x, y * 0.8, z) for x, y, z in ring])
    loft(model, rings, paint, smooth=True)
