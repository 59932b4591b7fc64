"""Leaves, stems and trunks."""

import math
from collections.abc import Sequence

from mathutils import Vector

from .. import palette
from ..model import Model, Point, around, polar, spread
from ..palette import Paint
from ..shapes import UP, blob, curve, tube

# Shares of a leaf's length, along and across it.
LEAF_OUTLINE = ((-0.5, 0), (-0.2, 0.32), (0.2, 0.27), (0.55, 0), (0.2, -0.27), (-0.2, -0.32))
# Crowns are painted lighter on this side, as a model maker would dry-brush them.
HIGHLIGHT_SIDE = Vector((-0.35, -0.25, 0.9))


def leaf(
    model: Model,
    centre: Point,
    facing: Vector,
    heading: Vector,
    length: float,
    paint: Paint,
    breadth: float = 1,
) -> None:
    across = facing.cross(heading).normalized()
    along = across.cross(facing).normalized()
    outline = [
        Vector(centre) + (along * a + across * b * breadth) * length for a, b in LEAF_OUTLINE
    ]
    model.add(outline, [range(len(outline))], paint)


def clump(
    model: Model,
    centre: Point,
    radius: float,
    lit: Paint,
    shade: Paint = palette.LEAF_SHADE,
    leaf_length: float = 0.17,
) -> None:
    """A ball of leaves laid like shingles, so that it shades as one mass."""
    size = Vector((radius, radius, radius * 0.74))
    blob(model, centre, size * 0.8, shade.mixed(lit, 0.08))
    for _ in range(int(30 * (radius / leaf_length) ** 2)):
        outward = model.direction()
        position = Vector(centre) + outward * size * model.random.uniform(0.82, 1.12)
        facing = outward + UP * 0.45 + model.direction() * 0.3
        paint = shade.mixed(lit, 0.36 + 0.68 * outward.dot(HIGHLIGHT_SIDE))
        length = leaf_length * model.random.uniform(0.8, 1.25)
        leaf(model, position, facing, outward - UP + model.direction() * 0.8, length, paint)


def bough(
    model: Model,
    centre: Point,
    radius: float,
    lit: Paint,
    shade: Paint = palette.LEAF_SHADE,
    leaf_length: float = 0.17,
) -> None:
    """A clump with smaller ones budding from it, for a ragged outline."""
    clump(model, centre, radius * 0.82, lit, shade, leaf_length)
    for angle in around(5):
        bud = polar(angle + model.jitter(0.6), radius * 0.78, radius * (model.jitter(0.3) - 0.1))
        size = radius * model.random.uniform(0.34, 0.52)
        clump(
            model,
            Vector(centre) + bud,
            size,
            lit.mixed(shade, model.jitter(0.3)),
            shade,
            leaf_length,
        )


def trunk(model: Model, path: Sequence[Point], radius: float, paint: Paint = palette.BARK) -> None:
    """Strands that twist up a core and splay into roots."""
    spine = curve(*path)
    tube(model, spine, radius * 0.9, paint, radius * 0.6)
    for angle in around(8):
        root = polar(angle + model.jitter(0.3), radius * model.random.uniform(1.7, 2.4), -0.08)
        heights = zip(spine[1:], spread(0, 1, len(spine) - 1), strict=True)
        strand = [
            point + polar(angle + 0.9 * share, radius * (0.72 - 0.3 * share))
            for point, share in heights
        ]
        knee = polar(angle, radius * 0.85, 0.1)
        tube(model, curve(root, knee, *strand), radius * 0.36, paint, radius * 0.26)


def blade(model: Model, root: Point, reach: Vector, width: float, paint: Paint) -> None:
    """A strap leaf that rises from `root` and bends over to `root + reach`."""
    across = polar(model.jitter(0.8), width / 2)
    points, paints = [], []
    for share in spread(0, 1, 5):
        bend = Vector((share**2, share**2, share * (1.35 - 0.35 * share)))
        for side in (-1, 1):
            points.append(Vector(root) + reach * bend + across * side * (1.04 - share**2))
            paints.append(palette.LEAF_SHADE.mixed(paint, 0.35 + share).shaded(0.9 + 0.5 * share))
    faces = [(first, first + 1, first + 3, first + 2) for first in range(0, 8, 2)]
    model.add(points, faces, paints, smooth=True)


def tuft(
    model: Model, root: Point, height: float, paint: Paint = palette.GRASS, blades: int = 14
) -> None:
    for _ in range(blades):
        splay = model.spot(min(height * 0.7, 0.42))
        reach = splay + UP * height * model.random.uniform(0.55, 1)
        blade(model, Vector(root) + splay * 0.35, reach, 0.034 + height * 0.02, paint)


def weeds(model: Model, left: float, right: float) -> None:
    """Grass along the foot of a wall, which roots it in whatever ground it is put on."""
    for _ in range(math.ceil((right - left) * 3.5)):
        root = (model.random.uniform(left, right), -0.1 + model.jitter(0.05), 0)
        tuft(model, root, model.random.uniform(0.14, 0.32), blades=10)


def blossom(model: Model, centre: Point, radius: float, paint: Paint) -> None:
    with model.at(*centre, tip=40 + model.jitter(20), turn=model.jitter(40) - 15):
        for angle in around(5):
            leaf(model, polar(angle, radius * 0.55), UP, polar(angle, 1), radius, paint, 1.4)
        blob(model, (0, 0, 0), radius * 0.3, palette.BUTTERCUP)


def flower_spike(model: Model, root: Point, height: float, paint: Paint) -> None:
    top = Vector(root) + model.spot(height * 0.2) + UP * height
    tube(model, [root, top], 0.011, palette.LEAF)
    tuft(model, root, height * 0.5, palette.LEAF, blades=7)
    for share in spread(0, 1, 16):
        centre = Vector(root).lerp(top, 0.55 + 0.45 * share) + model.spot(0.055 * (1 - share))
        blob(model, centre, 0.038 - 0.018 * share, paint)


def ivy(model: Model, height: float, width: float) -> None:
    for _ in range(int(width * 9)):
        tip = Vector((model.jitter(width * 0.25), -0.14, 0.05))
        drift = model.jitter(width / height * 0.035)
        for _ in range(int(height * model.random.uniform(0.35, 1) / 0.05)):
            tip += Vector((drift + model.jitter(0.05), 0, 0.05))
            facing = Vector((0, -1, 0.5)) + model.direction() * 0.4
            paint = palette.LEAF_SHADE.mixed(palette.OAK_LEAF, model.random.uniform(0.1, 0.7))
            leaf(model, tip + model.spot(0.05), facing, model.direction() - UP, 0.13, paint, 1.3)
