"""Old stones in the forest."""

import math

from mathutils import Vector, noise

from .. import palette
from ..footprint import Footprint, post, rectangle
from ..model import Model, polar, spread
from ..parts import fire, fittings, foliage, goods, growth, relics, roofs, walls
from ..parts.roofs import Roofline
from ..shapes import UP, beam, boulder, box, monolith, sheet

MOUND_FRONT = 0.75


def standing_stone(model: Model) -> Footprint:
    with model.at(roll=4):
        monolith(model, (0.78, 0.42, 1.8), palette.GRANITE, taper=0.32)
        relics.spiral(model, (0, -0.215, 1.12), 0.2)
        relics.spiral(model, (0, -0.215, 0.68), 0.14)
    boulder(model, (0.4, -0.15, 0.03), (0.2, 0.17, 0.17), palette.GRANITE)
    foliage.weeds(model, -0.5, 0.5)
    foliage.flower_spike(model, (-0.42, -0.15, 0), 0.6, palette.FOXGLOVE)
    return post(0.3)


def shrine(model: Model) -> Footprint:
    for x in (-0.72, 0, 0.72):
        with model.at(x, 0.75, roll=model.jitter(2)):
            box(model, (0, 0, 0), (0.71, 1.5, 0.13), palette.STONE)
    box(model, (0, 0.95, 0.12), (1.7, 1.1, 0.14), palette.DRESSED_STONE)
    with model.at(y=1.2, z=0.25):
        _alcove(model)
    with model.at(y=0.85, z=0.25, scale=0.74):
        box(model, (0, 0, 0), (0.75, 0.6, 0.16), palette.STONE)
        with model.at(z=0.16):
            relics.lamp_bearer(model, palette.TOMB_STONE.shaded(1.4))
            with model.at(y=-0.38, z=0.62):
                fittings.cold_lantern(model)
    fire.votives(model, (-0.5, 0.22, 0.13), 0.16, 3)
    with model.at(0.42, 0.2, 0.13, scale=0.75):
        goods.basket(model, palette.POPPY)
    for x, y, turn in ((1.25, 0.5, 30), (1.1, 0.05, -20), (1.45, 0.15, 65)):
        with model.at(x, y, turn=turn, roll=model.jitter(14)):
            box(model, (0, 0, 0), (0.34, 0.24, 0.2), palette.STONE)
    with model.at(-1.15, 0.3):
        growth.fern(model, 0.5)
    for x, height in ((-1.0, 1.0), (1.05, 0.85), (1.2, 0.65)):
        foliage.flower_spike(model, (x, 0.9, 0), height, palette.FOXGLOVE)
    foliage.weeds(model, -1.1, 1.1)
    model.settle(lean=-0.025, sag=0)
    return rectangle(2.2, 1.6)


def cave_mouth(model: Model) -> Footprint:
    _barrow(model)
    box(model, (0, 0.66, 0), (1.5, 0.1, 1.6), palette.DARKNESS)
    for y, shade in ((-0.25, 0.9), (0.12, 0.45), (0.45, 0.12)):
        with model.at(model.jitter(0.05), y, turn=model.jitter(4)):
            box(model, (0, 0, 0), (1.15, 0.33, 0.05), palette.STONE.shaded(shade))
    for side in (-1, 1):
        with model.at(side * 0.88, 0.45, roll=-side * 3):
            monolith(model, (0.62, 0.7, 1.65), palette.GRANITE)
            relics.spiral(model, (0, -0.355, 0.9), 0.17)
        for x, y, height in ((1.45, 0.55, 1.15), (1.95, 0.62, 0.8), (2.4, 0.8, 0.52)):
            with model.at(side * x, y, roll=model.jitter(7), turn=side * 12):
                monolith(model, (0.56, 0.45, height), palette.GRANITE.shaded(0.8), taper=0.25)
        with model.at(side * 1.5, 0.1):
            growth.fern(model, 0.5)
    with model.at(0, 0.55, 1.5, roll=2):
        monolith(model, (2.7, 1.1, 0.58), palette.GRANITE)
        for x in (-0.48, 0, 0.48):
            relics.spiral(model, (x, -0.555, 0.28), 0.16)
        growth.moss(model, (-0.7, 0, 0.58), 0.34)
    for x, length in ((-0.6, 0.5), (-0.42, 0.3), (0.52, 0.42)):
        growth.beard(model, (x, 0.04, 1.56), length)
    relics.skull(model, (0.72, -0.12, 0), -20)
    with model.at(-2.1, 0.25):
        growth.toadstool(model, (0, 0, 0), 0.24)
    with model.at(y=0.4):
        foliage.weeds(model, -2.7, -1.1)
        foliage.weeds(model, 1.1, 2.7)
    return rectangle(5.2, 3.2, front=0.1, blocks_sight=True)


def _alcove(model: Model) -> None:
    """A gabled niche that has lost the east half of its roof."""
    roofline = Roofline(1.0, 0.75)
    walls.stone_block(model, 1.5, 0.3, 1.5, palette.STONE.shaded(0.5))
    with model.at(y=-0.42):
        for side, height in ((-1, 1.55), (1, 1.2)):
            with model.at(side * 0.68):
                walls.stone_block(model, 0.32, 0.6, height)
        fittings.stone_arch(model, 0.95, 1.6, 0.2)
        with model.at(x=-0.75):
            foliage.ivy(model, 1.7, 0.6)
    with model.at(z=1.5):
        walls.courses(model, lambda z: roofline.half_span_at(z) * 0.85, 0.6, palette.STONE)
        with model.at(y=-0.1, turn=-90):
            roofs.tiled_slope(model, roofline, 0.95, palette.SLATE)
            roofs.bargeboard(model, roofline, 0.48)
        beam(model, (0, -0.65, 0.74), (0, 0.4, 0.74), 0.12, palette.TIMBER)
        for y, reach in ((-0.56, 0.5), (-0.15, 0.85), (0.25, 0.65)):
            beam(model, (0, y, 0.72), (reach, y, roofline.height_at(reach)), 0.08, palette.TIMBER)
        growth.moss(model, (0.68, -0.25, -0.28), 0.16)


def _barrow(model: Model) -> None:
    """A turfed dome, cut off where the stones hold it back."""

    def turf(angle: float, up: float) -> Vector:
        point = polar(angle, math.cos(up))
        point = Vector((point.x * 2.75, 1.7 + point.y * 1.9, 2.05 * math.sin(up) ** 1.5))
        point.y = max(point.y, MOUND_FRONT)
        return point + UP * 0.16 * up * noise.noise(point * 1.3)

    rows = [[turf(a, up) for a in spread(0, math.tau, 60)] for up in spread(0, math.pi / 2, 20)]
    sheet(model, rows, palette.LEAF.mixed(palette.MOSS, 0.5).shaded(0.55))
    for _ in range(1700):
        root = turf(model.random.uniform(0, math.tau), math.asin(model.random.random() ** 0.8))
        if root.y > MOUND_FRONT or abs(root.x) > 0.9:
            paint = palette.LEAF.mixed(palette.GRASS, 0.4 + 1.5 * noise.noise(root))
            foliage.tuft(model, root, model.random.uniform(0.13, 0.26), paint, blades=8)
    for angle, up in ((3.4, 0.75), (5.9, 0.85), (0.2, 0.5)):
        boulder(model, turf(angle, up), (0.34, 0.3, 0.3), palette.GRANITE)
    for _ in range(16):
        bloom = turf(model.random.uniform(math.pi, math.tau), model.random.uniform(0.7, 1.4))
        foliage.blossom(model, bloom + UP * 0.2, 0.05, palette.DAISY)
