"""Hair and beards, about the centre of the head."""

from collections.abc import Sequence
from math import cos, radians, sin

import numpy

from .mesh import Mesh, Point, joined
from .palette import Colour
from .shapes import around, azimuths, ball, loft, tube


def crop(colour: Colour, brow: float = 52, temple: float = 92, nape: float = 132) -> Mesh:
    """A combed cap of hair. Each hairline is given as an angle down from the crown."""
    columns = []
    for index, azimuth in enumerate(azimuths(16)):
        from_front = min(azimuth, 360 - azimuth)
        hairline = numpy.interp(from_front, (25, 50, 75, 150), (brow, brow + 12, temple, nape))
        ridge = -0.014 if index % 2 else 0.006
        column = []
        for share, radius in ((1.04, 0.135), (0.94, 0.168), (0.62, 0.172), (0.3, 0.17), (0, 0.168)):
            angle = radians(hairline * share - (8 * share if index % 2 else 0))
            reach = (radius + ridge) * sin(angle)
            column.append(around(azimuth, reach, radius * 0.88 * cos(angle), depth=0.94))
        columns.append(column)
    return loft(list(zip(*columns, strict=True)), colour)


def lock(path: Sequence[Point], thickness: float, colour: Colour) -> Mesh:
    """One tapering curl, rooted at the first of three or more points."""
    shares = numpy.linspace(0, 1, len(path))
    radii = numpy.interp(shares, (0, 0.35, 0.7, 1), (0.55, 1, 0.75, 0)) * thickness
    return tube(path, list(radii), colour, sides=5)


def quiff(colour: Colour) -> Mesh:
    """Thick locks swept over from a side parting."""
    locks = (
        [(0.06, 0.09, 0.08), (0, 0.118, 0.118), (-0.08, 0.098, 0.115), (-0.165, 0.095, 0.07)],
        [(0.06, 0.11, 0.03), (0, 0.143, 0.055), (-0.08, 0.132, 0.04), (-0.16, 0.155, 0)],
        [(0.04, 0.11, -0.02), (0, 0.135, -0.05), (-0.05, 0.12, -0.11), (-0.08, 0.125, -0.19)],
        [(0.05, 0.11, 0.07), (0.1, 0.1, 0.085), (0.14, 0.06, 0.065), (0.175, 0.025, 0.04)],
        [(0.03, 0.12, -0.03), (0.08, 0.1, -0.08), (0.11, 0.04, -0.11), (0.15, -0.01, -0.14)],
        [(0.01, 0.1, -0.08), (0.02, 0.05, -0.14), (0.02, -0.03, -0.15), (0.03, -0.1, -0.18)],
        [(-0.04, 0.11, -0.03), (-0.1, 0.07, -0.07), (-0.115, 0, -0.1), (-0.15, -0.06, -0.12)],
    )
    return joined(lock(path, 0.044, colour) for path in locks)


def parted_fringe(colour: Colour) -> Mesh:
    path = [(-0.01, 0.115, 0.07), (0.055, 0.1, 0.088), (0.11, 0.06, 0.078), (0.14, 0, 0.05)]
    return lock([*path, (0.14, -0.08, 0.04)], 0.04, colour).paired()


def ringlets(colour: Colour) -> Mesh:
    """Long curls that fall in front of the shoulders."""
    path = [(0.13, 0.02, 0), (0.15, -0.06, 0.01), (0.135, -0.13, 0.05), (0.11, -0.19, 0.09)]
    return lock([*path, (0.125, -0.25, 0.13)], 0.042, colour).paired()


def braid(path: Sequence[Point], colour: Colour, ribbon: Colour) -> Mesh:
    """A plait with one bulge at each point of the path, tied off before the last."""
    *knots, tie, tip = path
    plait = joined(
        ball(0.06 - 0.006 * index, colour, 6, 3).scaled(y=1.15).moved(*knot)
        for index, knot in enumerate(knots)
    )
    middle = [(a + b) / 2 for a, b in zip(tie, tip, strict=True)]
    return plait + ball(0.032, ribbon, 5, 3).moved(*tie) + lock([tie, middle, tip], 0.04, colour)


def beard(colour: Colour, length: float, fullness: float = 1) -> Mesh:
    """A full beard from ear to ear, combed to a point `length` below the head's centre."""
    rings = []
    for share, radius, forward in ((1, 0, 0.17), (0.7, 0.06, 0.14), (0.3, 0.112, 0.085)):
        y = -0.08 - (length - 0.08) * share
        ring = [
            around(azimuth, radius * fullness * (0.86 if index % 2 else 1), y, depth=0.72)
            for index, azimuth in enumerate(azimuths(12))
        ]
        for point in ring:
            point.z += forward
        rings.append(ring)
    for radius, y in ((0.16, -0.095), (0.13, -0.07)):
        rings.append([around(a, radius, y + 0.06 * sin(radians(a)) ** 2) for a in azimuths(12)])
    return loft(rings, colour).washed(0.75)


def moustache(colour: Colour, droop: float) -> Mesh:
    """`droop` is how far the tips hang; negative curls them up."""
    path = [(0, -0.058, 0.142), (0.04, -0.068, 0.148), (0.08, -0.074 - droop / 3, 0.136)]
    return lock([*path, (0.122, -0.07 - droop, 0.12)], 0.023, colour).paired().washed(0.6)


def mutton_chops(colour: Colour) -> Mesh:
    path = [(0.135, 0.04, 0.02), (0.15, -0.02, 0.045), (0.148, -0.07, 0.06), (0.12, -0.12, 0.09)]
    return lock(path, 0.036, colour).paired()


def mane(colour: Colour, length: float, top: float = 0.07) -> Mesh:
    """Loose hair from ear to ear round the back, up to a hat that starts at `top`."""
    arc = [80 + 20 * index for index in range(11)]
    rings = []
    for y, radius, ragged in ((-length, 0.15, 0.035), (-length / 3, 0.18, 0), (top, 0.156, 0)):
        ring = [
            around(a, radius - 0.018 * (i % 2), y + ragged * (i % 2)) for i, a in enumerate(arc)
        ]
        rings.append(ring)
    inside = loft([ring[::-1] for ring in rings], colour, closed=False)
    return loft(rings, colour, closed=False) + inside


def pigtails(colour: Colour, ribbon: Colour) -> Mesh:
    path = [(0.14, 0.04, -0.02), (0.215, 0.045, -0.02), (0.255, -0.03, -0.01), (0.25, -0.15, 0.01)]
    return (
        lock(path, 0.052, colour) + ball(0.04, ribbon, 4, 2).moved(0.168, 0.055, -0.005)
    ).paired()
