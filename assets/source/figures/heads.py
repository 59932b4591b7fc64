"""Heads and faces. These, hair and hats are all modelled about the centre of the head."""

from dataclasses import dataclass

from . import palette
from .decals import decal, oval
from .mesh import Mesh
from .palette import Colour
from .shapes import ball, lathe, tube

HEAD_HEIGHT = 0.78
# The camera looks down, so every chin is raised a little to meet it.
_CHIN_UP = 11
# Heads are swollen sideways, where the frame has room, so that faces read at 100 px.
_BREADTH = 1.09
_SKULL = (
    (-0.135, 0),
    (-0.122, 0.07),
    (-0.085, 0.122),
    (-0.04, 0.146),
    (0.015, 0.148),
    (0.065, 0.132),
    (0.11, 0.08),
    (0.125, 0),
)
_EYE_X, _EYE_Y = 0.06, 0.0


@dataclass(frozen=True)
class Face:
    skin: Colour
    brows: Colour
    # Positive lowers the brows towards the nose; negative looks kind or worried.
    frown: float = 0
    brow_weight: float = 1
    # 1 is wide awake and 0.5 is a squint.
    eyes_open: float = 1
    # From -1, a scowl, to 1, a grin.
    smile: float = 0.5
    nose: float = 1
    blush: float = 0.4
    jowls: float = 1
    ears: float = 1
    whites: Colour = palette.WHITE
    pupils: float = 1


def head(face: Face) -> Mesh:
    profile = [(y, radius * face.jowls if y < 0 else radius) for y, radius in _SKULL]
    skull = lathe(profile, face.skin, sides=12, depth=0.9)
    for side in (-1, 1):
        skull = skull.glazed(palette.BLUSH, (0.095 * side, -0.05, 0.11), 0.07, face.blush)
    ears = ball(0.032 * face.ears, face.skin, 5, 3).scaled(x=0.7).moved(0.152, -0.02).paired()
    features = (_eye(skull, face) + _brow(face)).paired() + _mouth(skull, face)
    return (skull + ears + _nose(face)).washed(0.6) + features


def on_shoulders(head_parts: Mesh, turn: float = 0, tilt: float = 0) -> Mesh:
    """Put a head, with its hair and hat, in its place on the body."""
    return (
        head_parts.scaled(x=_BREADTH, z=_BREADTH).turned(-_CHIN_UP, turn, tilt).moved(y=HEAD_HEIGHT)
    )


def _eye(skull: Mesh, face: Face) -> Mesh:
    height = 0.028 * face.eyes_open
    white = decal(skull, oval(0.028, height), (_EYE_X + 0.002, _EYE_Y), face.whites)
    pupil = decal(
        skull + white, oval(0.02 * face.pupils, height), (_EYE_X - 0.004, _EYE_Y), palette.INK
    )
    glint_at = (_EYE_X - 0.004 * (1 - face.pupils), _EYE_Y + height * 0.4)
    glint = decal(pupil, oval(0.006 * face.pupils, 0.007, 4), glint_at, palette.WHITE)
    return (white + pupil + glint).washed(0)


def _brow(face: Face) -> Mesh:
    y, slope = _EYE_Y + 0.026 + 0.02 * face.eyes_open, 0.011 * face.frown
    path = [(0.02, y - slope, 0.126), (0.055, y + 0.004, 0.118), (0.105, y + slope - 0.004, 0.088)]
    radii = [0.008 * face.brow_weight, 0.011 * face.brow_weight, 0]
    return tube(path, radii, face.brows, sides=4)


def _nose(face: Face) -> Mesh:
    radius = 0.023 * face.nose
    nose = ball(radius, face.skin, 6, 3).glazed(palette.BLUSH, (0, 0, radius), radius * 2, 0.55)
    return nose.moved(0, -0.036, 0.137)


def _mouth(skull: Mesh, face: Face) -> Mesh:
    corners, gape = 0.011 * face.smile, 0.008 + 0.008 * max(0, face.smile)
    lower = [(-0.04, corners), (-0.02, -gape), (0.02, -gape), (0.04, corners)]
    return decal(skull, [*lower, (0, -0.001)], (0, -0.073), palette.MOUTH)
