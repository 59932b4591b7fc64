"""Spells about the origin: a bolt that flies towards +Z, and the burst where it lands.

The game draws them unlit, so all of their form and glow is in the paint.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import acos, degrees

import numpy
from mathutils import Vector

from . import palette as p
from .decals import star
from .mesh import Corner, Mesh, joined
from .palette import Colour, linear
from .shapes import GOLDEN_ANGLE, around, azimuths, ball, hoop, lathe, plaque, tube

_FIRE = (p.GLOW, p.WAX, p.FLAME, p.EMBER, p.CRIMSON)
_FROST = (p.WHITE, p.WHITE, p.ICE, p.DENIM)
_BALM = (p.WHITE, p.GLOW, p.MINT, p.LEAF)


def ember() -> Mesh:
    path = [(0, 0.05, 0.13), (0, 0.1, 0.04), (0.03, 0.09, -0.05), (0, 0.125, -0.17)]
    tongue = tube(path, [0.03, 0.048, 0.034, 0], p.WHITE, 4)
    core = lathe(
        [(-0.26, 0), (-0.08, 0.06), (0.08, 0.125), (0.16, 0.115), (0.22, 0.065), (0.24, 0)],
        p.WHITE,
        8,
    )
    sparks = joined(_mote(0.022).moved(*around(a, 0.12, -0.2)) for a in (20, 140, 260))
    fire = (core + sparks).turned(x=90) + joined(tongue.turned(z=a) for a in azimuths(6))
    return _glowing(fire, _FIRE, Vector((0, 0.03, 0.19)), 0.42)


def ember_burst() -> Mesh:
    path = [(0, 0.08, 0), (0.02, 0.22, 0), (-0.03, 0.34, 0), (0.03, 0.49, 0)]
    tongue = tube(path, [0.06, 0.085, 0.05, 0], p.WHITE, 4)
    fire = ball(0.17, p.WHITE) + _radiating(tongue, 14) + _radiating(_mote(0.03).moved(y=0.45), 7)
    return _glowing(fire, _FIRE, Vector(), 0.52)


def frost() -> Mesh:
    splinter = _shard(0.28, 0.046).turned(z=-152).moved(0.03, 0.05)
    ice = _shard(0.46, 0.1).moved(y=-0.21) + joined(splinter.turned(y=a) for a in azimuths(5))
    return _glinting(_glowing(ice.turned(x=90), _FROST, Vector((0, 0, 0.25)), 0.5))


def frost_burst() -> Mesh:
    chips = _radiating(_mote(0.036).moved(y=0.44), 9)
    ice = (
        _radiating(_shard(0.49, 0.07), 12) + _radiating(_shard(0.32, 0.06), 10).turned(y=70) + chips
    )
    return _glinting(_glowing(ice, _FROST[::-1], Vector(), 0.5))


def mend() -> Mesh:
    orb = _glowing(ball(0.105, p.WHITE, 8, 5), _BALM, Vector((0, 0.06, 0.06)), 0.2)
    halo = hoop(0.18, 0.014, p.MINT, 12)
    motes = joined(_twinkle(0.065).moved(*around(a, 0.13, -0.17)) for a in azimuths(3))
    return (orb + halo.turned(z=28) + halo.turned(z=-28) + motes.turned(x=90)).washed(0)


def mend_burst() -> Mesh:
    halo = _glowing(hoop(0.42, 0.028, p.WHITE, 16), _BALM, Vector(), 0.6).moved(y=-0.22)
    ray = lathe([(-0.22, 0), (-0.16, 0.04), (0.2, 0)], p.WHITE, 4)
    rays = joined(
        ray.moved(y=0.22).scaled(y=0.6 if index % 2 else 1).moved(0, -0.22, 0.42).turned(y=azimuth)
        for index, azimuth in enumerate(azimuths(12))
    )
    twinkles = joined(
        _twinkle(0.09).moved(*around(a, 0.28, y)) for a, y in ((0, 0), (115, 0.28), (240, 0.33))
    )
    light = _glowing(rays, _BALM, Vector((0, 0.5, 0)), 1.3)
    return (halo + light + twinkles + _twinkle(0.24).moved(y=0.14)).washed(0)


def _mote(radius: float) -> Mesh:
    return ball(radius, p.WHITE, 3, 2)


def _shard(length: float, radius: float) -> Mesh:
    return lathe([(0, 0), (length * 0.55, radius), (length, 0)], p.WHITE, 5).faceted()


def _twinkle(radius: float) -> Mesh:
    """Two crossed stars, so that it is never edge-on."""
    flat = plaque(star(radius), [(-radius / 5, 0), (0, 1), (radius / 5, 0)], p.WHITE)
    return _glowing(flat + flat.turned(y=90), (p.WHITE, p.GLOW, p.MINT), Vector(), radius)


def _radiating(part: Mesh, count: int) -> Mesh:
    """Copies of an upright part, pointing evenly in all directions."""
    heights = [1 - (2 * index + 1) / count for index in range(count)]
    return joined(
        part.turned(x=degrees(acos(y)), y=GOLDEN_ANGLE * i) for i, y in enumerate(heights)
    )


def _glowing(mesh: Mesh, ramp: Sequence[Colour], heart: Vector, reach: float) -> Mesh:
    """Repaint with `ramp`, from its first colour at `heart` to its last at `reach` away."""
    stops = numpy.linspace(0, reach, len(ramp))
    channels = list(zip(*map(linear, ramp), strict=True))

    def paint(corner: Corner) -> Corner:
        distance = (corner.position - heart).length
        colour = Vector([numpy.interp(distance, stops, channel) for channel in channels])
        return replace(corner, colour=colour, wash=0)

    return mesh.edited(paint)


def _glinting(ice: Mesh) -> Mesh:
    """Tint the facets that turn from the sun, which would otherwise merge into one shape."""
    sun = Vector((-0.6, 0.75, 0.3))

    def tint(corner: Corner) -> Corner:
        shade = min(0.85, max(0.0, 0.55 - 0.7 * corner.normal.dot(sun)))
        return replace(corner, colour=corner.colour.lerp(linear(p.BLUE), shade))

    return ice.edited(tint)
