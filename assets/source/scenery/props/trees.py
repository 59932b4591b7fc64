"""Trees. The origin is the base of the trunk."""

import math
from collections.abc import Sequence

from mathutils import Vector, noise

from .. import palette
from ..footprint import Footprint, post
from ..model import Model, Point, around, polar, spread
from ..palette import Paint
from ..parts import foliage, growth
from ..shapes import UP, blob, curve, lathe, loft, tube

# The x, y and z of a bough's centre, and its radius.
Bough = tuple[float, float, float, float]


def oak(model: Model) -> Footprint:
    fork = (0.05, 0, 1.45)
    foliage.trunk(model, [(0, 0, 0), (-0.12, 0, 0.8), fork], 0.25)
    boughs = [
        (-1.05, -0.1, 2.1, 0.7),
        (1.05, -0.15, 2.25, 0.72),
        (0.1, -0.7, 2.5, 0.66),
        (0.1, 0.8, 2.4, 0.8),
        (-0.55, 0, 3.0, 0.78),
        (0.55, 0.15, 3.05, 0.7),
        (0, 0.2, 3.55, 0.62),
    ]
    _crown(model, fork, boughs, 0.13, palette.OAK_LEAF, palette.LEAF_SHADE)
    _grass_at_foot(model, 0.5)
    return post(0.26)


def old_oak(model: Model) -> Footprint:
    """Already turning, so that it can be the one warm tree in a green scene."""
    fork = (-0.1, 0, 1.7)
    foliage.trunk(model, [(0, 0, 0), (0.24, 0, 0.7), (0.05, 0, 1.2), fork], 0.46)
    blob(model, (0.14, -0.4, 0.85), (0.19, 0.1, 0.28), palette.BARK, 0.3)
    blob(model, (0.14, -0.46, 0.85), (0.12, 0.07, 0.2), palette.SOOT, 0.3)
    boughs = [
        (-1.75, -0.1, 2.45, 0.74),
        (1.7, -0.1, 2.6, 0.8),
        (-0.7, -0.75, 3.05, 0.72),
        (0.7, -0.65, 3.3, 0.74),
        (0, 1.0, 2.9, 0.95),
        (-1.1, 0.3, 3.5, 0.8),
        (1.1, 0.5, 3.6, 0.75),
        (0, 0.2, 4.1, 0.85),
    ]
    _crown(model, fork, boughs, 0.23, palette.AUTUMN_LEAF, palette.RUSSET_LEAF)
    for _ in range(70):
        fallen = model.spot(1.5) + UP * 0.02
        paint = palette.AUTUMN_LEAF.mixed(palette.RUSSET_LEAF, model.random.random() * 0.7)
        foliage.leaf(model, fallen, UP, model.spot(1), 0.13, paint)
    _grass_at_foot(model, 0.85)
    return post(0.44)


def birch(model: Model) -> Footprint:
    for stem in (
        curve((-0.04, 0, -0.05), (-0.22, 0, 1.0), (0, 0, 2.0), (-0.15, 0, 3.4)),
        curve((0.05, 0, -0.05), (0.3, -0.05, 0.8), (0.4, 0, 1.6), (0.6, 0, 2.4)),
    ):
        tube(model, stem, 0.1, palette.BIRCH_BARK, 0.04)
        for index in range(len(stem) - 1):
            surface = 0.1 - 0.06 * index / len(stem)
            for _ in range(2):
                scar = stem[index].lerp(stem[index + 1], model.random.random())
                scar += polar(model.random.uniform(math.pi, math.tau), surface * 0.6)
                blob(model, scar, (surface * 0.62, surface * 0.62, 0.022), palette.IRON)
    for x, y, z, radius in (
        (-0.55, 0, 2.05, 0.42),
        (0.7, -0.1, 2.2, 0.46),
        (-0.05, -0.25, 2.6, 0.44),
        (-0.5, 0.15, 2.9, 0.42),
        (0.35, 0.15, 3.0, 0.44),
        (-0.1, 0, 3.55, 0.42),
    ):
        tube(model, [(-0.08, 0, z - 0.6), (x, y, z)], 0.03, palette.BIRCH_BARK)
        foliage.bough(model, (x, y, z), radius, palette.BIRCH_LEAF, palette.LEAF, 0.12)
    _grass_at_foot(model, 0.22)
    return post(0.16)


def pine(model: Model) -> Footprint:
    foliage.trunk(model, [(0, 0, 0), (0.03, 0, 0.7), (0, 0, 1.5)], 0.17)
    for share in spread(0, 1, 7):
        radius = 1.25 - 0.98 * share
        with model.at(0.1 * share**2, 0, 0.95 + 3.0 * share**0.92, roll=model.jitter(5)):
            _conifer_tier(
                model, radius, 0.95 - 0.3 * share, palette.PINE_NEEDLE, palette.LEAF_SHADE
            )
    _grass_at_foot(model, 0.35)
    return post(0.2)


def willow(model: Model) -> Footprint:
    fork = (0.25, 0, 1.8)
    foliage.trunk(model, [(0, 0, 0), (-0.25, 0, 0.7), (0.1, 0, 1.3), fork], 0.32)
    for x, y, z, radius in (
        (-1.1, -0.1, 2.6, 0.7),
        (1.3, -0.1, 2.5, 0.7),
        (0.2, 0.8, 2.8, 0.85),
        (0.35, -0.6, 2.95, 0.6),
        (-0.35, 0.1, 3.35, 0.72),
        (0.7, 0.2, 3.3, 0.62),
    ):
        centre = Vector((x, y, z))
        tube(model, curve(fork, (x * 0.5, y * 0.5, z), centre), 0.14, palette.BARK, 0.05)
        foliage.clump(model, centre, radius * 0.82, palette.WILLOW_LEAF, leaf_length=0.15)
        # The curtain is short over the trunk, which would otherwise be hidden.
        longest = 2.0 if abs(x) > 1 or y > 0.5 else 1.05
        for angle in around(44):
            outward = polar(angle + model.jitter(0.1), radius * model.random.uniform(0.75, 1.15))
            _withy(model, centre + UP * radius * 0.62, outward, longest)
    _grass_at_foot(model, 0.6)
    return post(0.32)


def dark_fir(model: Model) -> Footprint:
    foliage.trunk(model, [(0, 0, 0), (-0.03, 0, 0.7), (0, 0, 1.5)], 0.2, palette.BOG_WOOD)
    for share in spread(0, 1, 9):
        with model.at(-0.14 * share**2, 0, 0.8 + 3.9 * share**0.95, roll=model.jitter(6)):
            lit = palette.FIR_NEEDLE.mixed(palette.PINE_NEEDLE, share * 0.35)
            _conifer_tier(model, 1.3 - 1.08 * share, 1.05 - 0.35 * share, lit, palette.FIR_SHADE)
    return post(0.22)


def beech(model: Model) -> Footprint:
    fork = (-0.05, 0, 2.0)
    foliage.trunk(model, [(0, 0, 0), (0.1, 0, 1.0), fork], 0.27, palette.BEECH_BARK)
    boughs = [
        (-1.2, -0.1, 2.6, 0.68),
        (1.15, -0.1, 2.8, 0.72),
        (-0.15, -0.7, 3.15, 0.66),
        (0.1, 0.8, 3.0, 0.8),
        (-0.75, 0.1, 3.65, 0.72),
        (0.65, 0, 3.85, 0.7),
        (-0.05, 0.2, 4.4, 0.64),
    ]
    _crown(model, fork, boughs, 0.13, palette.BEECH_LEAF, palette.LEAF_SHADE, palette.BEECH_BARK)
    with model.at(0.45, -0.2):
        growth.fern(model, 0.45)
    return post(0.28)


def dead_tree(model: Model) -> Footprint:
    paint = palette.DEAD_WOOD
    foliage.trunk(model, [(0, 0, 0), (0.2, 0, 0.6), (-0.12, 0, 1.2), (0, 0, 1.7)], 0.25, paint)
    for start, reach, radius in (
        ((0, 0, 1.45), (0.25, 0, 1.05), 0.16),
        ((-0.03, 0, 1.4), (-0.7, 0.1, 0.6), 0.13),
        ((0, 0, 1.1), (0.75, -0.1, 0.45), 0.1),
    ):
        _bare_limb(model, Vector(start), Vector(reach), radius, paint)
    blob(model, (0.08, -0.24, 0.72), (0.08, 0.06, 0.17), palette.SOOT, 0.3)
    growth.brackets(model, (-0.1, -0.16, 0.4))
    _grass_at_foot(model, 0.45)
    return post(0.25)


def marsh_tree(model: Model) -> Footprint:
    paint = palette.BOG_WOOD
    fork = (0.15, 0, 1.95)
    foliage.trunk(model, [(0, 0, 0), (0.3, 0, 0.6), (-0.6, 0, 1.25), fork], 0.28, paint)
    for angle in around(7):
        reach = model.random.uniform(0.7, 1)
        knee = polar(angle + 0.3, reach * 0.7, 0.5)
        tube(model, curve((0.1, 0, 0.6), knee, polar(angle, reach, -0.1)), 0.1, paint, 0.045)
    for x, y, z, radius in (
        (-1.35, 0, 2.45, 0.5),
        (1.45, -0.1, 2.3, 0.52),
        (-0.5, 0.3, 3.15, 0.58),
        (0.7, 0.2, 3.2, 0.54),
    ):
        limb = curve((0, 0, 1.75), (x * 0.4, y, z - 0.2), (x * 0.75, y, z - 0.65), (x, y, z))
        tube(model, limb, 0.15, paint, 0.05)
        for side in (-0.55, 0.55):
            centre = (x + side * radius, y, z + model.jitter(0.14))
            foliage.bough(model, centre, radius * 0.8, palette.MARSH_LEAF, palette.FIR_SHADE, 0.13)
        for offset in spread(-radius * 1.2, radius * 1.2, 5):
            top = (x + offset, y - 0.3, z - 0.12)
            growth.beard(model, top, model.random.uniform(0.45, 1.25))
    for x in (-0.75, 0.7):
        foliage.tuft(model, (x, -0.15, 0), 0.55, palette.RUSH)
    return post(0.36)


def acacia(model: Model) -> Footprint:
    fork = (0.08, 0, 1.1)
    foliage.trunk(model, [(0, 0, 0), (-0.14, 0, 0.55), fork], 0.18)
    for x, y, z, radius in (
        (-1.3, 0, 2.85, 0.78),
        (-0.15, 0.25, 3.0, 1.0),
        (0.95, 0.1, 3.0, 0.85),
        (1.5, -0.15, 2.4, 0.55),
    ):
        knee = Vector((x * 0.62, y, z - 0.8))
        limb = curve((0, 0, 0.85), (x * 0.2, y * 0.5, 1.5), knee, (x, y, z))
        tube(model, limb, 0.1, palette.BARK, 0.035)
        for side in (-0.65, 0.65):
            twig = curve(limb[6], (x + side * radius * 0.6, y, z - 0.35), (x + side * radius, y, z))
            tube(model, twig, 0.04, palette.BARK, 0.018)
        _parasol(model, Vector((x, y, z)), radius)
    for angle in around(6):
        root = polar(angle + model.jitter(0.4), model.random.uniform(0.35, 0.55))
        foliage.tuft(model, root, model.random.uniform(0.22, 0.4), palette.DRY_GRASS)
    return post(0.2)


def snowy_pine(model: Model) -> Footprint:
    foliage.trunk(model, [(0, 0, 0), (-0.03, 0, 0.7), (0, 0, 1.5)], 0.17)
    for share in spread(0, 1, 6):
        radius, height = 1.22 - 0.94 * share, 0.95 - 0.3 * share
        with model.at(-0.08 * share**2, 0, 0.9 + 2.95 * share**0.92, roll=model.jitter(5)):
            _conifer_tier(model, radius, height, palette.FIR_NEEDLE, palette.FIR_SHADE)
            _snow_mantle(model, radius, height)
    for angle in around(7):
        size = model.random.uniform(0.2, 0.3)
        drift = polar(angle + model.jitter(0.3), 0.3)
        blob(model, drift, (size, size, size * 0.35), palette.SNOW, 0.4)
    return post(0.2)


def _parasol(model: Model, centre: Vector, radius: float) -> None:
    """A thin, level layer of small leaves, shallow north to south so that it looks flat."""
    lit, shade = palette.ACACIA_LEAF, palette.LEAF_SHADE
    blob(model, centre + UP * 0.04, (radius * 0.66, radius * 0.38, 0.05), shade.shaded(0.6))
    for _ in range(round(34 * radius**2) + 4):
        spot = model.spot(radius * 0.9)
        spot.y *= 0.66
        spot.z = 0.09 + model.jitter(0.05)
        for _ in range(90):
            outward = model.direction()
            position = centre + spot + outward * Vector((0.27, 0.22, 0.1))
            paint = shade.mixed(lit, 0.5 + 0.6 * outward.dot(foliage.HIGHLIGHT_SIDE))
            facing = UP + outward * 0.5 + model.direction() * 0.3
            foliage.leaf(model, position, facing, model.direction(), 0.12, paint)


def _snow_mantle(model: Model, radius: float, height: float) -> None:
    """Lies on a conifer tier, in a tongue down each branch that leaves its tip bare."""
    branches = round(5 + radius * 7)
    tongues = [model.random.uniform(0.66, 0.98) for _ in range(branches)]
    rings = []
    for along, lift in ((0.9, -0.02), (1, 0.07), (0.95, 0.15), (0.7, 0.16), (0.4, 0.14), (0, 0.06)):
        ring = []
        for step, angle in enumerate(around(branches * 6)):
            lobe = abs(math.cos(angle * branches / 2)) ** 0.6
            out = max(along, 0.02) * (0.66 + (tongues[(step + 3) // 6 % branches] - 0.66) * lobe)
            ring.append(polar(angle, radius * out, height * (1 - out) ** 1.35 + lift))
        rings.append([point + UP * 0.06 * noise.noise(point * 5) for point in ring])
    loft(model, rings, palette.SNOW, smooth=True)


def _bare_limb(model: Model, start: Vector, reach: Vector, radius: float, paint: Paint) -> None:
    """Forks until the twigs are too thin to see."""
    end = start + reach
    elbow = start.lerp(end, 0.5) + model.direction() * reach.length * 0.24
    tube(model, curve(start, elbow, end), radius, paint, radius * 0.56)
    if radius > 0.03:
        sideways = Vector((reach.z, model.jitter(0.3), -reach.x))
        for side in (-1, 1):
            onward = reach + sideways * side * model.random.uniform(0.3, 0.9) + UP * 0.12
            _bare_limb(model, end, onward * model.random.uniform(0.42, 0.64), radius * 0.54, paint)


def _crown(
    model: Model,
    fork: Point,
    boughs: Sequence[Bough],
    limb: float,
    lit: Paint,
    shade: Paint,
    bark: Paint = palette.BARK,
) -> None:
    for x, y, z, radius in boughs:
        start = Vector(fork) - UP * 0.35
        elbow = Vector((x * 0.7, y * 0.7, fork[2] + (z - fork[2]) * 0.25))
        tube(model, curve(start, elbow, (x, y, z)), limb, bark, limb * 0.4)
        foliage.bough(model, (x, y, z), radius, lit.mixed(palette.LEAF, model.jitter(0.35)), shade)


def _conifer_tier(model: Model, radius: float, height: float, lit: Paint, shade: Paint) -> None:
    lathe(model, [(radius * 0.7, 0.1), (0.02, height * 0.9)], shade.shaded(0.6))
    branches = round(5 + radius * 7)
    for angle in around(branches):
        reach = radius * model.random.uniform(0.85, 1.12)
        for _ in range(round(25 + 50 * radius)):
            out = math.sqrt(model.random.random())
            bearing = angle + model.jitter((1.25 - out) * 5 / branches)
            centre = polar(bearing, reach * out, height * (1 - out) ** 1.35 + model.jitter(0.04))
            facing = polar(bearing, 1.3 - out, 0.8) + model.direction() * 0.25
            heading = polar(bearing + model.jitter(0.7), 1, -0.5)
            paint = shade.mixed(lit, out**2.5 * 1.2)
            foliage.leaf(model, centre, facing, heading, 0.26, paint, breadth=0.45)


def _withy(model: Model, top: Vector, outward: Vector, longest: float) -> None:
    """A string of leaves that arches out from `top` and hangs."""
    length = longest * model.random.uniform(0.6, 1.1)
    lit = palette.WILLOW_LEAF.mixed(palette.LEAF, model.random.uniform(0, 0.6))
    for fall in spread(0.02, length, round(length / 0.055)):
        arch = 1 - math.exp(-2.6 * math.sqrt(fall))
        centre = top + outward * arch * 1.15 - UP * fall + model.spot(0.025)
        facing = outward.normalized() + UP * (1.3 - arch) + model.direction() * 0.35
        heading = model.direction() * 0.4 - UP
        paint = lit.mixed(palette.LEAF, fall * 0.25)
        foliage.leaf(model, centre, facing, heading, 0.19, paint, breadth=0.5)


def _grass_at_foot(model: Model, radius: float) -> None:
    for angle in around(7):
        root = polar(angle + model.jitter(0.4), radius * model.random.uniform(0.7, 1.1))
        foliage.tuft(model, root, model.random.uniform(0.14, 0.28), blades=9)
