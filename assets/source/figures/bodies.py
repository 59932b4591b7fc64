"""Trunks and limbs. A `Form` is the tailor's dummy that clothes are cut to."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy
from mathutils import Vector

from .mesh import Mesh, Point
from .palette import INK, Colour
from .shapes import Paint, Profile, around, azimuths, ball, lathe, loft, tube

# The game's equipment sockets.
RIGHT_HAND = (-0.24, 0.45, 0.12)
LEFT_HAND = (0.25, 0.46, 0.12)

_SHOULDER_HEIGHT = 0.585


@dataclass(frozen=True)
class Form:
    """The outline of a clothed trunk, from hem to neck."""

    profile: Profile
    # Front-to-back thickness as a share of the width.
    depth: float = 0.8

    def at(self, azimuth: float, y: float, lift: float = 0) -> Vector:
        """A point `lift` above the surface."""
        heights, radii = zip(*self.profile, strict=True)
        return around(azimuth, float(numpy.interp(y, heights, radii)) + lift, y, self.depth)


def trunk(form: Form, paint: Paint, pleats: float = 0, sides: int = 12) -> Mesh:
    """The main garment. `pleats` is the depth of its folds at the hem; they fade by the waist."""

    def fold(index: int, y: float) -> float:
        return -pleats * max(0, 1 - y / 0.45) if index % 2 else 0

    rings = [
        [form.at(azimuth, y, fold(index, y)) for index, azimuth in enumerate(azimuths(sides))]
        for y, _ in form.profile
    ]
    # A felled figure shows its underside.
    hem = [Vector((0, form.profile[0][0], 0))] * sides
    return loft([hem, rings[0]], INK) + loft(rings, paint)


def legs(hose: Colour, boot: Colour, cuff: Colour, hip: float = 0.3, stance: float = 0.085) -> Mesh:
    """Booted legs, planted apart, that reach up to `hip`."""
    top = hip * 0.55
    profile = [(0.03, 0.05), (top - 0.045, 0.047), (top, 0.068), (top, 0.046)]
    leg = lathe([*profile, (hip, 0.058)], [boot, cuff, cuff, hose], 7)
    return leg.turned(z=3).moved(stance).paired() + shoes(boot, stance)


def shanks(colour: Colour, hip: float, girth: float, stance: float = 0.085) -> Mesh:
    """Legs without boots."""
    return lathe([(0.03, girth * 0.8), (hip, girth)], colour, 6).moved(stance).paired()


def shoes(colour: Colour, stance: float = 0.085, forward: float = 0.03) -> Mesh:
    shoe = lathe([(0, 0), (0, 0.062), (0.058, 0.05), (0.076, 0)], colour, 7, depth=1.55)
    return shoe.moved(z=forward).turned(y=14).moved(stance).paired()


def arm(
    hand: Point,
    sleeve: Colour,
    cuff: Colour,
    skin: Colour,
    shoulder: float = 0.135,
    girth: Sequence[float] = (0.052, 0.046, 0.054),
) -> Mesh:
    """An arm bent to put its fist at `hand`. `girth` is the radius at shoulder, elbow and cuff."""
    fist = Vector(hand)
    side = 1 if fist.x > 0 else -1
    top = Vector((side * shoulder, _SHOULDER_HEIGHT, 0))
    elbow = Vector((side * (shoulder + 0.075), min(fist.y + 0.025, 0.49), -0.005))
    forearm = (fist - elbow).normalized()
    root = Vector((side * 0.06, _SHOULDER_HEIGHT + 0.015, 0))
    path = [root, top, elbow, *(fist - forearm * gap for gap in (0.062, 0.034, 0.03))]
    upper, middle, wrist = girth
    radii = [upper * 0.8, upper, middle, wrist * 0.94, wrist, 0]
    thumb = ball(0.022, skin, 4, 3).moved(-side * 0.028, 0.026, 0.014)
    knuckles = (ball(0.049, skin, 7, 4) + thumb).washed(0.7)
    return tube(path, radii, [sleeve] * 3 + [cuff] * 2, sides=7) + knuckles.moved(*fist)


def ready_arms(
    sleeve: Colour,
    cuff: Colour,
    skin: Colour,
    girth: Sequence[float] = (0.052, 0.046, 0.054),
    shoulder: float = 0.135,
) -> Mesh:
    """Both arms, with empty hands at the equipment sockets."""
    right, left = (
        arm(hand, sleeve, cuff, skin, shoulder, girth) for hand in (RIGHT_HAND, LEFT_HAND)
    )
    return right + left
