"""Suits about the figure's origin, cut wide enough to go over any hero's own clothes."""

from dataclasses import replace
from itertools import pairwise

from mathutils import Vector

from . import bodies, clothes
from . import palette as p
from .bodies import Form
from .decals import decal, flame
from .mesh import Mesh, joined
from .palette import Colour, linear
from .shapes import Profile, around, azimuths, ball, box, lathe, loft, spike

_TORSO = Form([(0.25, 0.222), (0.35, 0.178), (0.44, 0.18), (0.54, 0.2)], 0.9)
_YOKE: Profile = [(0.515, 0.18), (0.52, 0.222), (0.615, 0.208), (0.672, 0.14), (0.69, 0.07)]


def leather() -> Mesh:
    def strips(band: int, column: int) -> Colour:
        return p.RUSSET if band == 0 and column % 2 else p.LEATHER

    # The yoke stands proud of the torso, so that a cloak seems to hang from under it.
    yoke = lathe(_YOKE, [p.INK, p.DARK_LEATHER, p.DARK_LEATHER, p.LINEN], 12, _TORSO.depth)
    stud = ball(0.018, p.STEEL, 4, 2).washed(0.3)
    studs = joined(stud.moved(*around(a, 0.219, 0.555, _TORSO.depth)) for a in (-30, 0, 30))
    lace = box(0.075, 0.013, 0.014, p.LINEN).turned(z=28).paired()
    laces = joined(lace.moved(*_TORSO.at(0, y)) for y in (0.415, 0.465))
    return (
        bodies.trunk(_TORSO, strips)
        + yoke
        + _shoulder(p.RUSSET, p.DARK_LEATHER, 1).paired()
        + clothes.sash(_TORSO, 0.35, p.DARK_LEATHER)
        + studs
        + laces
    )


def mail() -> Mesh:
    hauberk = Form([*_TORSO.profile[:3], *_YOKE[1:]], _TORSO.depth)
    seams = (0.25, 0.35, 0.44, 0.52, 0.58, 0.635, 0.685)
    courses = joined(_course(hauberk, low, high) for low, high in pairwise(seams))
    shoulders = _shoulder(p.STEEL, p.LEATHER, 1).paired()
    return courses + shoulders + clothes.belt(_TORSO, 0.36, p.LEATHER)


def plate() -> Mesh:
    faulds = [(0.23, 0), (0.23, 0.224), (0.25, 0.22), (0.3, 0.194), (0.3, 0.21), (0.37, 0.188)]
    breast = [(0.39, 0.184), (0.52, 0.222), (0.615, 0.212), (0.672, 0.145), (0.69, 0.07)]
    steel = p.BLUED_STEEL
    paint = [p.INK, p.GOLD, steel, p.INK, steel, p.CRIMSON, steel, steel, p.IRON, p.GOLD]
    cuirass = lathe(faulds + breast, paint, 12, 0.92).glazed(p.WHITE, (0, 0.56, 0.2), 0.17, 0.6)
    thorn = spike((0.21, 0.66, 0), (0.28, 0.75, 0), 0.03, p.GOLD)
    pauldrons = (_shoulder(steel, p.GOLD, 1.2) + thorn).paired()
    return cuirass + pauldrons + decal(cuirass, flame(0.062), (0, 0.5), p.CRIMSON)


def _course(form: Form, low: float, high: float) -> Mesh:
    """One toothed row of links, dark where it tucks under the next."""
    points = list(enumerate(azimuths(24)))
    teeth = [form.at(a, low, 0.006) - Vector((0, 0.02 * (i % 2), 0)) for i, a in points]
    row = loft([teeth, [form.at(a, high) for _, a in points]], p.BLUED_STEEL).faceted()
    return row.edited(
        lambda c: replace(c, colour=linear(p.CHARCOAL)) if c.position.y > (low + high) / 2 else c
    )


def _shoulder(shell: Colour, edging: Colour, size: float) -> Mesh:
    profile = [(-0.03, 0), (-0.032, 0.108), (-0.004, 0.106), (0.05, 0.076), (0.074, 0)]
    cap = lathe(profile, [edging, edging, shell, shell], 8)
    return cap.scaled(size, size, size).turned(z=-30).moved(0.18, 0.596)
