"""Pairs of leaves that fill a gap of two cells in a north-south wall.

A flat door would be seen edge-on, so shut leaves meet at an angle, as lock gates do.
The block to the south hides the lower half of the picture, so what tells is set high.
"""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import pairwise

from .. import palette
from ..footprint import CELL_DEPTH, DECORATIVE, Footprint, rectangle
from ..model import Model, spread
from ..palette import Paint
from ..parts import relics
from ..shapes import beam, blob, box, hoop, lathe

GAP = 2 * CELL_DEPTH
DOORWAY = rectangle(1, GAP, blocks_sight=True)
HINGE_X, MEETING_X = -0.38, 0.44
HINGE_INSET = 0.14
POST_HEIGHT = 1.36
RAIL = palette.STEEL.shaded(0.5)


@dataclass(frozen=True)
class Leaf:
    """Reaches east from its hinge before it is turned by `turn` degrees."""

    length: float
    turn: float = 0
    brightness: float = 1


def wooden(model: Model) -> Footprint:
    _frame(model, palette.TIMBER)
    return _shut(model, _wooden_leaf)


def wooden_open(model: Model) -> Footprint:
    _frame(model, palette.TIMBER)
    return _open(model, _wooden_leaf)


def iron(model: Model) -> Footprint:
    _frame(model, palette.IRON)
    return _shut(model, _iron_leaf)


def iron_open(model: Model) -> Footprint:
    _frame(model, palette.IRON)
    return _open(model, _iron_leaf)


def _shut(model: Model, build: Callable[[Model, Leaf], None]) -> Footprint:
    east, north = MEETING_X - HINGE_X, GAP / 2 - HINGE_INSET
    length, turn = math.hypot(east, north), math.degrees(math.atan2(north, east))
    with model.at(HINGE_X, GAP - HINGE_INSET, turn=-turn):
        build(model, Leaf(length, -turn))
    # This one faces away from the sun, and is painted paler to make up for it.
    with model.at(HINGE_X, HINGE_INSET, turn=turn):
        build(model, Leaf(length, turn, brightness=1.9))
    return DOORWAY


def _open(model: Model, build: Callable[[Model, Leaf], None]) -> Footprint:
    """The leaves are cut to the wall's thickness, which is how wide they look when shut."""
    for y in (HINGE_INSET, GAP - HINGE_INSET):
        with model.at(HINGE_X + 0.08, y):
            build(model, Leaf(MEETING_X - HINGE_X - 0.04))
    return DECORATIVE


def _frame(model: Model, post: Paint) -> None:
    # With one seed, the posts and the threshold do not change as the door opens.
    model.random.seed("doorway")
    for south, north in pairwise(spread(0, GAP, 10)):
        with model.at(HINGE_X + 0.02 + model.jitter(0.01), (south + north) / 2):
            box(model, (0, 0, -0.1), (0.26, north - south - 0.03, 0.16), palette.CRYPT_CAP)
    for y in (HINGE_INSET, GAP - HINGE_INSET):
        box(model, (HINGE_X, y, 0), (0.2, 0.26, POST_HEIGHT), post)
        with model.at(HINGE_X, y, POST_HEIGHT):
            lathe(model, [(0.16, -0.03), (0.16, 0.03), (0.03, 0.13)], post.shaded(1.8), sides=4)


def _wooden_leaf(model: Model, leaf: Leaf) -> None:
    planks = 5
    width = leaf.length / planks
    for share in spread(0.5 / planks, 1 - 0.5 / planks, planks):
        x, height = share * leaf.length, _height_at(share)
        box(
            model, (x, 0, 0.03), (width * 0.93, 0.13, height), palette.PLANK.shaded(leaf.brightness)
        )
        box(model, (x, 0, height + 0.01), (width * 0.93, 0.135, 0.03), palette.CUT_WOOD.shaded(0.6))
    box(model, (leaf.length / 2, 0, 0.03), (leaf.length * 0.96, 0.09, 1.1), palette.SOOT)
    for z in (0.3, 1):
        _band(model, leaf, z, 0.12)
    with _ornament(model, leaf, 0.6, 0.74):
        blob(model, (0, 0, 0.11), 0.045, palette.IRON)
        with model.at(y=-0.03, tip=90):
            hoop(model, (0, 0, 0), 0.1, 0.024, palette.BRASS.shaded(leaf.brightness))


def _iron_leaf(model: Model, leaf: Leaf) -> None:
    plate = palette.IRON.mixed(palette.STEEL, 0.05).shaded(leaf.brightness)
    height = 1.14
    box(model, (leaf.length / 2, 0, 0.03), (leaf.length, 0.1, height), plate)
    # A bright rail parts one dark leaf from the other, and both from a dark floor.
    box(model, (leaf.length / 2, 0, height), (leaf.length + 0.04, 0.17, 0.06), RAIL)
    for share in spread(0.24, 0.94, 4):
        with model.at(share * leaf.length, z=height + 0.05):
            lathe(model, [(0.03, 0), (0.06, 0.05), (0.002, 0.2)], palette.IRON.shaded(1.6), sides=4)
    box(model, (leaf.length - 0.04, 0, 0.03), (0.1, 0.15, height), palette.IRON)
    for z in (0.14, 1.04):
        _band(model, leaf, z, 0.1)
    with _ornament(model, leaf, 0.52, 0.68):
        with model.at(tip=90):
            hoop(model, (0, 0, 0), 0.18, 0.026, palette.VERDIGRIS.shaded(leaf.brightness))
        relics.skull(model, (0, -0.04, -0.12), scale=1.1)
    with model.at(leaf.length * 0.9, -0.08, 0.56):
        width = leaf.length * 0.17
        box(model, (0, 0, 0), (width, 0.06, 0.24), palette.BRASS.shaded(leaf.brightness))
        box(model, (0, -0.03, 0.07), (width * 0.22, 0.02, 0.1), palette.SOOT)


def _ornament(model: Model, leaf: Leaf, share: float, z: float) -> AbstractContextManager[None]:
    """Turned toward the camera, and stood off far enough not to sink into a slanting leaf."""
    turn = -leaf.turn * 0.6
    standoff = 0.07 + 0.15 * abs(math.sin(math.radians(turn)))
    return model.at(share * leaf.length, -standoff, z, turn=turn)


def _band(model: Model, leaf: Leaf, z: float, width: float) -> None:
    beam(model, (0, 0, z), (leaf.length, 0, z), width, palette.IRON, 0.17)
    for share in spread(0.2, 0.9, 4):
        blob(model, (share * leaf.length, -0.09, z), 0.026, palette.STEEL.shaded(leaf.brightness))


def _height_at(share: float) -> float:
    return 1.14 + 0.18 * math.sin(share * math.pi / 2)
