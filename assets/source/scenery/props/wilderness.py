"""What stands in the desert and the mountains, and the spyglass that looks out over them."""

import math
from collections.abc import Sequence

from mathutils import Vector

from .. import palette
from ..footprint import Footprint, disc, post
from ..model import Model, Point, around, polar, spread
from ..parts import foliage
from ..shapes import UP, beam, blob, curve, hoop, lathe, loft, sheet, tube

CACTUS_RIBS = 10


def cactus(model: Model) -> Footprint:
    _cactus_stem(model, curve((0, 0, -0.05), (-0.03, 0, 0.9), (0.03, 0, 1.7)), 0.2)
    _cactus_stem(model, curve((0, 0, 0.6), (-0.54, -0.05, 0.56), (-0.5, -0.05, 1.25)), 0.135)
    _cactus_stem(model, curve((0, 0, 0.92), (0.52, 0, 0.88), (0.5, 0, 1.45)), 0.125)
    _cactus_stem(model, curve((0.36, -0.2, -0.03), (0.37, -0.2, 0.08), (0.38, -0.2, 0.17)), 0.13)
    for centre in ((-0.51, -0.11, 1.38), (0.09, -0.1, 1.88), (0.38, -0.25, 0.31)):
        foliage.blossom(model, centre, 0.075, palette.FOXGLOVE)
    for x, y in ((-0.32, -0.1), (0.2, 0.2)):
        foliage.tuft(model, (x, y, 0), 0.26, palette.DRY_GRASS)
    for x, y, size in ((-0.14, -0.3, 0.08), (0.02, -0.36, 0.05)):
        blob(model, (x, y, 0.02), (size * 1.3, size, size), palette.CLAY, 0.5, smooth=False)
    return post(0.24)


def crag(model: Model) -> Footprint:
    for x, y, radius, height, lean in (
        (0.05, 0.2, 0.72, 3.1, 4),
        (-0.6, 0.1, 0.56, 2.15, 1),
        (0.72, 0.05, 0.52, 1.7, 8),
        (-0.1, -0.42, 0.52, 1.25, 3),
        (-0.95, -0.25, 0.38, 0.75, -6),
        (0.7, -0.5, 0.38, 0.55, 10),
    ):
        with model.at(x, y, -0.1, roll=lean):
            _spire(model, radius, height)
    for angle in spread(math.pi * 0.95, math.tau * 1.02, 14):
        size = model.random.uniform(0.07, 0.17)
        centre = polar(angle + model.jitter(0.12), model.random.uniform(1.05, 1.3), size * 0.3)
        centre.y *= 0.85
        blob(model, centre, (size * 1.3, size, size), palette.CRAG.shaded(0.75), 0.8, smooth=False)
    for x, y in ((-0.62, -0.75), (0.32, -0.9), (1.2, -0.3)):
        foliage.tuft(model, (x, y, 0), 0.28, palette.RUSH)
    return disc(1.25, blocks_sight=True)


def spyglass(model: Model) -> Footprint:
    """Side on and stouter than a real one, so that its stepped outline survives at game size."""
    head = UP * 0.52
    for bearing in (90, 205, 335):
        foot = polar(math.radians(bearing), 0.33)
        beam(model, foot, head + foot * 0.1, 0.062, palette.PLANK)
        tube(model, [foot, foot.lerp(head, 0.12)], 0.042, palette.IRON)
        tube(model, [foot.lerp(head, 0.45), UP * 0.25], 0.016, palette.TIMBER)
    lathe(model, [(0.085, 0.47), (0.085, 0.54), (0.035, 0.55), (0.035, 0.66)], palette.IRON)
    blob(model, (0, -0.08, 0.56), 0.036, palette.BRASS)
    # The tube is spun about z, then laid over to look east and a little toward the camera.
    with model.at(z=0.7, roll=66, turn=-24):
        for start, end, radius, paint in (
            (-0.46, -0.41, 0.05, palette.IRON),
            (-0.41, -0.26, 0.038, palette.BRASS),
            (-0.26, -0.1, 0.06, palette.BRASS),
            (-0.1, 0.12, 0.083, palette.RED_WOOD),
            (0.12, 0.34, 0.088, palette.BRASS),
            (0.34, 0.44, 0.115, palette.BRASS),
        ):
            lathe(model, [(radius, start), (radius, end)], paint.shaded(0.85))
        for z, radius in ((-0.26, 0.056), (-0.1, 0.08), (0.12, 0.085), (0.44, 0.106)):
            hoop(model, (0, 0, z), radius, 0.016, palette.BRASS)
        hoop(model, (0, 0, 0.33), 0.1, 0.014, palette.TIMBER)
        blob(model, (0, 0, 0.44), (0.095, 0.095, 0.035), palette.LENS)
        # Nothing is glossy, so the gleam on the metal is painted on.
        for start, end, radius in ((-0.23, -0.14, 0.06), (0.16, 0.29, 0.088), (0.36, 0.41, 0.115)):
            tube(model, [polar(-2.3, radius, z) for z in (start, end)], 0.011, palette.FLAME)
    return post(0.26)


def _cactus_stem(model: Model, path: Sequence[Point], radius: float) -> None:
    """A ribbed, spiny limb along `path`, which ends in a dome."""
    points = [Vector(point) for point in path]
    heading = (points[-1] - points[-2]).normalized()
    dome = spread(0.3, 1.55, 5)
    sizes = [*spread(radius * 0.85, radius, len(points)), *(radius * math.cos(a) for a in dome)]
    points += [points[-1] + heading * radius * math.sin(angle) for angle in dome]
    for rib in around(CACTUS_RIBS):
        rows = []
        for index, (point, size) in enumerate(zip(points, sizes, strict=True)):
            along = points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]
            across = Vector((0, 1, 0)).cross(along).normalized()
            back = along.cross(across).normalized()
            row = []
            for step, depth in ((-1, 0.76), (-0.5, 0.94), (0, 1), (0.5, 0.94), (1, 0.76)):
                angle = rib + step * math.pi / CACTUS_RIBS
                outward = across * math.cos(angle) + back * math.sin(angle)
                row.append(point + outward * size * depth)
            rows.append(row)
            if model.random.random() < 0.6:
                root = row[2] + along * model.jitter(0.15)
                tip = root + (row[2] - point).normalized() * 0.05 + model.direction() * 0.015
                tube(model, [root, tip], 0.009, palette.TALLOW, 0.002)
        sheet(model, rows, palette.CACTUS)


def _spire(model: Model, radius: float, height: float) -> None:
    """Angular beds of rock that narrow upward to a sloping top, with a ledge at each joint."""
    outline = [
        polar(angle + model.jitter(0.3), radius * model.random.uniform(0.85, 1.15))
        for angle in around(7)
    ]
    beds = 1 + round(height / 0.8)
    joints = [0, *((bed + model.jitter(0.3)) / beds for bed in range(1, beds)), 1]
    for bed in range(beds):
        corners = [corner + model.spot(radius * 0.13) for corner in outline]
        rings = []
        for along, inset in ((-0.1, 0.9), (0.08, 1), (0.5, 1), (0.92, 1), (1, 0.88)):
            share = joints[bed] + (joints[bed + 1] - joints[bed]) * along
            girth = (1 - 0.55 * max(share, 0) ** 1.8 * min(height / 2.5, 1)) * inset
            ring = [c * girth + UP * share * (height + c.x * 0.55 + c.y * 0.3) for c in corners]
            rings.append([point + model.direction() * 0.035 for point in ring])
        loft(model, rings, palette.CRAG.shaded(0.66 + 0.17 * height * joints[bed + 1]))
