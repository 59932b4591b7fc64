"""What people have built in the marsh. The waterline is z = 0."""

import math
from itertools import pairwise

from mathutils import Vector

from .. import palette
from ..footprint import Footprint, disc, rectangle
from ..model import Model, around, polar, spread
from ..parts import fittings, foliage, goods, growth, roofs, walls
from ..shapes import UP, beam, blob, boulder, box, curve, hoop, lathe, tube

DECK_HEIGHT = 0.85


def stilt_hut(model: Model) -> Footprint:
    _stilts(model)
    with model.at(y=0.8, z=DECK_HEIGHT):
        box(model, (0, 0.95, 0), (2.4, 1.8, 1.6), palette.BOG_WOOD)
        for x in spread(-1.15, 1.15, 13):
            with model.at(x, roll=model.jitter(1.5)):
                box(
                    model,
                    (0, 0, 0),
                    (0.185, 0.06, 1.6),
                    palette.DRIFTWOOD.mixed(palette.BOG_WOOD, model.random.random() * 0.7),
                )
        for x in (-0.68, -0.5, -0.32):
            box(model, (x, -0.06, 0.02), (0.175, 0.05, 1.08), palette.TEAL_WOOD)
        for x in (-1.22, -0.82, -0.18, 1.22):
            box(model, (x, -0.06, 0), (0.1, 0.12, 1.55), palette.TIMBER)
        blob(model, (-0.32, -0.11, 0.52), 0.035, palette.BRASS)
        with model.at(0.52, z=0.48):
            fittings.window(model, 0.5, 0.42, palette.TEAL_WOOD)
        with model.at(-1.2, -0.35, scale=0.8):
            goods.barrel(model)
    with model.at(y=1.72, z=DECK_HEIGHT + 1.42):
        roofs.thatch(model, _reed_roof, 7, 420, palette.THATCH.mixed(palette.MARSH_LEAF, 0.45), 1.5)
        for angle in around(7):
            tube(
                model,
                [polar(angle, 0.14, 1.4), polar(angle + 2.6, 0.18, 2.05)],
                0.03,
                palette.BOG_WOOD,
            )
    for x, length in ((-1.45, 0.6), (1.2, 0.45), (1.45, 0.75)):
        growth.beard(model, (x, 0.55, DECK_HEIGHT + 1.4), length)
    _drying_fish(model)
    for x in (-1.6, 0.6, 1.6):
        foliage.tuft(model, (x, 0, 0), 0.65, palette.RUSH)
    model.settle(lean=0.035, sag=0.008)
    return rectangle(3.2, 2.7, blocks_sight=True)


def lamp_tower(model: Model) -> Footprint:
    stone = palette.STONE.mixed(palette.CRYPT_STONE, 0.5)
    walls.drum(model, 1.32, 1.22, 0.48, stone.shaded(0.7))
    with model.at(z=0.46):
        walls.drum(model, 1.1, 0.78, 3.3, stone)
    with model.at(z=2.0):
        walls.stone_ring(model, 0.9, 14, 0.14, palette.DRESSED_STONE)
    with model.at(y=-1.2, z=0.22):
        box(model, (0, 0.25, 0), (1.0, 0.5, 1.25), stone)
        fittings.door(model, palette.TEAL_WOOD, 0.66, 1.2)
    box(model, (0, -1.5, 0), (1.25, 0.65, 0.15), stone)
    with model.at(y=-0.86, z=2.55):
        fittings.archway(model, 0.22, 0.55)
    with model.at(-0.66, -0.8, 0.2, turn=-35, tip=-5):
        foliage.ivy(model, 2.7, 0.8)
    with model.at(z=3.75):
        _gallery(model)
        _lamp_room(model)
    for x, y, size in ((-1.25, -0.6, 0.42), (1.2, -0.7, 0.36), (1.45, -0.2, 0.28)):
        boulder(model, (x, y, 0.08), (size, size, size), palette.GRANITE)
        foliage.tuft(model, (x * 1.15, y - 0.25, 0), 0.75, palette.RUSH)
    model.settle(lean=0.022, sag=0)
    return disc(1.55, blocks_sight=True)


def _stilts(model: Model) -> None:
    """The deck, its legs and its ladder."""
    for x in (-1.45, 0.1, 1.45):
        for y in (0.15, 1.4, 2.55):
            height = DECK_HEIGHT + (0.5 if y < 1 else 0)
            tube(model, [(x * 1.05, y, -0.05), (x, y, height)], 0.085, palette.BOG_WOOD, 0.06)
    for west, east in ((0.1, 1.45), (1.45, 0.1)):
        beam(model, (west, 0.15, 0.1), (east, 0.15, 0.75), 0.06, palette.DRIFTWOOD)
    beam(
        model, (-1.6, 0.1, DECK_HEIGHT - 0.11), (1.6, 0.1, DECK_HEIGHT - 0.11), 0.12, palette.TIMBER
    )
    for x in spread(-1.5, 1.5, 15):
        box(
            model,
            (x, 1.35 + model.jitter(0.06), DECK_HEIGHT - 0.06),
            (0.205, 2.7, 0.06),
            palette.DRIFTWOOD,
        )
    for x in (-0.75, -0.27):
        tube(model, [(x, -0.35, -0.05), (x, 0.03, DECK_HEIGHT + 0.2)], 0.035, palette.PLANK)
    for share in spread(0.2, 0.75, 4):
        y, z = share * 0.38 - 0.37, share * 1.1 - 0.05
        tube(model, [(-0.8, y, z), (-0.22, y, z)], 0.026, palette.CUT_WOOD)


def _drying_fish(model: Model) -> None:
    with model.at(y=0.04, z=DECK_HEIGHT + 0.42):
        tube(model, curve((0.1, 0, 0), (0.8, 0, -0.1), (1.45, 0, 0)), 0.016, palette.ROPE)
        for x in spread(0.4, 1.2, 4):
            blob(model, (x, 0, -0.28), (0.05, 0.025, 0.14), palette.STEEL)
            tube(model, [(x, 0, -0.17), (x, 0, -0.07)], 0.012, palette.STEEL, 0.045)


def _reed_roof(along: float, up: float) -> Vector:
    angle = along * math.tau
    cosine, sine = math.cos(angle), math.sin(angle)
    reach = (cosine**4 + sine**4) ** -0.25 * (1.02 - up**0.9)
    return Vector((cosine * reach * 1.65, sine * reach * 1.25, 1.6 * up))


def _gallery(model: Model) -> None:
    lathe(model, [(0.8, -0.1), (1.2, 0), (1.2, 0.1)], palette.DRIFTWOOD, sides=8)
    corners = [angle + math.pi / 8 for angle in spread(0, math.tau, 9)]
    for angle, onward in pairwise(corners):
        beam(model, polar(angle, 0.78, -0.65), polar(angle, 1.14, 0), 0.09, palette.TIMBER)
        beam(model, polar(angle, 1.14, 0), polar(angle, 1.14, 0.5), 0.07, palette.TIMBER)
        tube(model, [polar(angle, 1.14, 0.42), polar(onward, 1.14, 0.42)], 0.024, palette.TIMBER)
    for angle, length in ((3.5, 0.9), (4.2, 0.5), (5.4, 0.75), (5.9, 1.1)):
        growth.beard(model, polar(angle, 1.15), length)


def _lamp_room(model: Model) -> None:
    """Glazed only at the back, so that the empty bowl and its dead wick show."""
    lathe(model, [(0.72, 0.1), (0.72, 0.3)], palette.VERDIGRIS, sides=6)
    corners = [angle + math.pi / 3 for angle in spread(0, math.tau, 7)]
    for angle, onward in pairwise(corners):
        foot, head = polar(angle, 0.62, 0.3), polar(angle, 0.8, 1.6)
        tube(model, [foot, head], 0.04, palette.IRON)
        if math.sin((angle + onward) / 2) > 0:
            pane = [foot, head, polar(onward, 0.8, 1.6), polar(onward, 0.62, 0.3)]
            model.add(pane, [range(4)], palette.COLD_GLASS)
    lathe(
        model, [(0.22, 0.3), (0.07, 0.42), (0.08, 0.55), (0.3, 0.66), (0.37, 0.82)], palette.BRASS
    )
    lathe(model, [(0.32, 0.82), (0.3, 0.83)], palette.SOOT)
    tube(model, curve((0, 0, 0.8), (0, 0, 1.0), (0.08, 0, 1.05)), 0.035, palette.SOOT)
    with model.at(z=1.6, turn=30):
        cap = [(0.98, -0.03), (1.0, 0.04), (0.6, 0.3), (0.28, 0.68), (0.07, 1.15)]
        lathe(model, cap, palette.VERDIGRIS, sides=6)
        for angle in around(6):
            tube(
                model,
                [polar(angle + math.pi / 6, radius, z) for radius, z in cap],
                0.03,
                palette.VERDIGRIS.shaded(0.6),
            )
        hoop(model, UP * 1.15, 0.08, 0.035, palette.BRASS)
        lathe(model, [(0.03, 1.15), (0.03, 1.25), (0.08, 1.32), (0.004, 1.65)], palette.IRON)
