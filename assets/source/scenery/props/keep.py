"""The keep's defences, and the trappings of its hall."""

import math

from .. import palette
from ..footprint import CELL_DEPTH, Footprint, disc, piers, post, rectangle
from ..model import Model, around, polar, spread
from ..parts import arms, fittings, foliage, roofs, walls
from ..parts.roofs import Roofline
from ..shapes import beam, blob, box, lathe, prism, tube

STONE = palette.KEEP_STONE
TRIM = palette.KEEP_STONE.shaded(1.4)
GATE_WIDTH = 2
GATE_HEIGHT = 2.3


def tower(model: Model) -> Footprint:
    walls.drum(model, 1.48, 1.3, 0.72, palette.STONE.shaded(0.8))
    with model.at(z=0.72):
        walls.drum(model, 1.28, 1.2, 2.9, STONE)
    with model.at(z=3.6):
        walls.drum(model, 1.44, 1.44, 0.48, STONE)
        lathe(model, [(1.22, 0.46), (1.22, 0.49)], palette.TIMBER)
        for angle in around(12):
            with model.at(*polar(angle, 1.31), turn=math.degrees(angle)):
                box(model, (-0.04, 0, -0.26), (0.3, 0.2, 0.27), TRIM)
                box(model, (0, 0, 0.48), (0.26, 0.42, 0.36), TRIM)
        with model.at(z=0.6, turn=45):
            roofs.spire(model, Roofline(0.85, 1.6), palette.SLATE)
        tube(model, [(0, 0, 2.1), (0, 0, 2.9)], 0.025, palette.IRON)
        prism(
            model,
            [
                (0, 0, 2.86),
                (0, 0, 2.56),
                (0.35, -0.06, 2.62),
                (0.75, 0.04, 2.62),
                (0.35, -0.06, 2.8),
            ],
            (0, 0.02, 0),
            palette.RED_CLOTH,
        )
    with model.at(y=-1.22, z=2.3):
        fittings.arched_window(model, 0.3, 0.6)
    for turn in (-42, 42):
        with model.at(turn=turn), model.at(y=-1.24, z=1.25):
            fittings.archway(model, 0.11, 0.55)
    with model.at(turn=-12), model.at(y=-1.38, tip=-4):
        foliage.ivy(model, 1.9, 0.8)
        foliage.weeds(model, -0.6, 0.9)
    return disc(1.5, blocks_sight=True)


def gatehouse(model: Model) -> Footprint:
    """Six cells wide and one deep. The middle two are the way through."""
    for side in (-1, 1):
        with model.at(side * 2, 0.04):
            _gate_tower(model)
    with model.at(y=0.25):
        _gate_arch(model)
    with model.at(x=-2.6):
        foliage.ivy(model, 1.7, 0.5)
    return piers(2, CELL_DEPTH, GATE_WIDTH)


def banner(model: Model) -> Footprint:
    lathe(model, [(0.24, 0), (0.22, 0.1), (0.1, 0.2)], STONE, sides=8)
    arms.spear(model, 2.05)
    with model.at(y=-0.08, z=1.85):
        arms.standard(model, 1.4)
    return post(0.16)


def weapon_rack(model: Model) -> Footprint:
    for x in (-0.7, 0.7):
        box(model, (x, 0.36, 0), (0.1, 0.1, 1.0), palette.TIMBER)
        box(model, (x, 0.27, 0), (0.12, 0.54, 0.09), palette.TIMBER)
    for y, z in ((0.36, 0.8), (0.36, 0.35), (0.08, 0.1)):
        beam(model, (-0.78, y, z), (0.78, y, z), 0.09, palette.PLANK)
    for x, length in ((-0.54, 1.3), (-0.36, 1.2)):
        with model.at(x, 0.14, 0.05, tip=-10, roll=model.jitter(3)):
            arms.spear(model, length)
    for x in (-0.1, 0.2):
        with model.at(x, 0.14, 0.14, tip=-10):
            arms.sword(model)
    with model.at(0.46, 0.14, 0.05, tip=-10):
        arms.axe(model)
    with model.at(0.62, -0.08, tip=-16, roll=6):
        arms.shield(model, palette.RED_CLOTH, palette.BRASS)
    return rectangle(1.6, 0.55)


def throne(model: Model) -> Footprint:
    for width, front, z in ((2, 0, 0), (1.55, 0.3, 0.12)):
        box(model, (0, (front + 1.5) / 2, z), (width, 1.5 - front, 0.12), STONE)
        box(model, (0, (front + 1.4) / 2 - 0.01, z), (0.7, 1.42 - front, 0.13), palette.RED_CLOTH)
    with model.at(y=0.95, z=0.24):
        box(model, (0, 0, 0), (0.8, 0.6, 0.3), palette.TIMBER)
        box(model, (0, -0.3, 0.2), (0.8, 0.03, 0.05), palette.BRASS)
        blob(model, (0, -0.02, 0.34), (0.38, 0.32, 0.1), palette.RED_CLOTH)
        back = [
            (-0.42, 0),
            (0.42, 0),
            (0.42, 1.15),
            (0.2, 1.3),
            (0, 1.58),
            (-0.2, 1.3),
            (-0.42, 1.15),
        ]
        prism(model, [(x, 0.28, z) for x, z in back], (0, 0.1, 0), palette.TIMBER)
        tube(model, [(x, 0.28, z) for x, z in back[2:]], 0.035, palette.BRASS)
        prism(
            model,
            [(x * 0.7, 0.25, 0.3 + z * 0.68) for x, z in back],
            (0, 0.03, 0),
            palette.RED_CLOTH,
        )
        with model.at(y=0.23, z=0.9, scale=1.1):
            fittings.crest(model, palette.BUTTERCUP)
        for x in (-0.46, 0.46):
            box(model, (x, 0, 0.48), (0.13, 0.64, 0.08), palette.PLANK)
            for y, height in ((-0.28, 0.55), (0.3, 1.3)):
                box(model, (x, y, 0), (0.13, 0.13, height), palette.TIMBER)
                blob(model, (x, y, height + 0.06), 0.08, palette.BRASS)
    return rectangle(2, 1.5)


def _gate_tower(model: Model) -> None:
    depth, height = CELL_DEPTH - 0.1, 3.5
    walls.stone_block(model, 2, depth, height, STONE)
    walls.quoins(model, 1.98, height)
    with model.at(y=-0.12, z=height):
        _battlements(model, 2.2, depth + 0.2)
    with model.at(y=-0.16, z=3.0):
        arms.standard(model, 1.45)
    with model.at(z=0.65):
        fittings.archway(model, 0.12, 0.55)
    foliage.weeds(model, -1, 1)


def _gate_arch(model: Model) -> None:
    radius, top = GATE_WIDTH / 2, GATE_HEIGHT + 0.6
    spring = GATE_HEIGHT - radius
    soffit = [
        (radius * math.cos(a), 0.03, spring + radius * math.sin(a)) for a in spread(math.pi, 0, 13)
    ]
    prism(model, [*soffit, (radius, 0.03, top), (-radius, 0.03, top)], (0, 1.6, 0), palette.MORTAR)
    for z in spread(spring + 0.4, GATE_HEIGHT - 0.2, 3):
        opening = math.sqrt(radius**2 - (z - spring) ** 2)
        for side in (-1, 1):
            box(
                model,
                (side * (opening + radius) / 2, 0.06, z),
                (radius - opening, 0.2, 0.195),
                STONE,
            )
    with model.at(z=GATE_HEIGHT):
        walls.courses(model, lambda _: radius, top - GATE_HEIGHT, STONE)
    with model.at(y=-0.06):
        fittings.stone_arch(model, GATE_WIDTH - 0.16, GATE_HEIGHT - 0.08, 0.26)
    with model.at(y=-0.1, z=top):
        _battlements(model, GATE_WIDTH, 1.7)
    with model.at(y=-0.24, z=GATE_HEIGHT + 0.05):
        arms.shield(model, palette.RED_CLOTH, palette.BRASS)
    for x in spread(-0.72, 0.72, 7):
        tube(model, [(x, 0.15, GATE_HEIGHT), (x, 0.15, 1.55)], 0.036, palette.IRON, 0.016)
    for z in (1.75, 2.0):
        beam(model, (-radius, 0.15, z), (radius, 0.15, z), 0.05, palette.IRON)


def _battlements(model: Model, width: float, depth: float) -> None:
    """A boarded fighting top that reaches north from the origin."""
    for x in spread(0.2 - width / 2, width / 2 - 0.2, 9):
        box(
            model,
            (x, depth / 2, 0),
            (width / 10, depth - 0.2, 0.08),
            palette.DRIFTWOOD.shaded(0.55),
        )
    for y in (0, depth - 0.24):
        with model.at(y=y):
            walls.stone_block(model, width, 0.2, 0.24, TRIM)
        for x in spread(0.19 - width / 2, width / 2 - 0.19, 4):
            box(model, (x, y + 0.08, 0.24), (0.38, 0.26, 0.32), TRIM)
            box(model, (x, y + 0.1, -0.2), (0.18, 0.24, 0.2), TRIM)
    for side in (-1, 1):
        for y in spread(0.45, depth - 0.5, 4):
            box(model, (side * (width / 2 - 0.12), y, 0), (0.24, depth / 5, 0.3), TRIM)
