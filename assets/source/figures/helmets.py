"""Helmets, about the centre of the head and tipped back to match its raised chin."""

from . import palette as p
from .decals import decal, oval
from .hair import lock
from .mesh import Mesh, joined
from .palette import Colour
from .shapes import around, box, lathe, loft, spike, tube


def kettle() -> Mesh:
    brim = [(0.01, 0.12), (-0.025, 0.235), (-0.012, 0.24), (0.018, 0.162)]
    dome = [(0.045, 0.158), (0.1, 0.118), (0.135, 0)]
    shell = lathe(brim + dome, [p.IRON, p.IRON, p.STEEL, p.LEATHER, p.STEEL, p.STEEL], 12, 0.96)
    comb = tube(
        [(0, 0.04, 0.15), (0, 0.1, 0.11), (0, 0.138, 0), (0, 0.1, -0.11), (0, 0.04, -0.15)],
        [0.016] * 5,
        p.IRON,
        4,
    )
    return (
        ((shell + comb).turned(x=-9).moved(y=0.065) + _neck_guard(p.IRON)).turned(x=-11).washed(0.7)
    )


def great() -> Mesh:
    profile = [
        (-0.115, 0),
        (-0.125, 0.2),
        (-0.01, 0.208),
        (0.03, 0.204),
        (0.06, 0.2),
        (0.135, 0.16),
        (0.16, 0),
    ]

    def paint(band: int, column: int) -> Colour:
        slit = p.INK if column in (0, 1, 8, 9) else p.STEEL
        return (p.INK, p.STEEL, slit, p.GOLD, p.BLUED_STEEL, p.IRON)[band]

    shell = lathe(profile, paint).faceted()
    nasal = box(0.036, 0.195, 0.024, p.GOLD).moved(0, -0.037, 0.206)
    breaths = joined(decal(shell, oval(0.01, 0.028, 4), (x, -0.07), p.INK) for x in (0.055, 0.095))
    plume = lock(
        [(0, 0.14, 0.04), (0, 0.215, -0.01), (0, 0.225, -0.11), (0, 0.16, -0.22), (0, 0.05, -0.27)],
        0.055,
        p.CRIMSON,
    )
    return (shell + nasal + breaths.paired() + plume).turned(x=-11).washed(0.7)


def horned() -> Mesh:
    profile = [(0, 0.13), (0, 0.172), (0.038, 0.168), (0.09, 0.125), (0.135, 0)]
    dome = lathe(profile, [p.GOLD, p.GOLD, p.IRON, p.IRON], 10, 0.96)
    path = [
        (0.11, 0.05, 0),
        (0.17, 0.062, 0),
        (0.245, 0.09, 0.01),
        (0.275, 0.15, 0.02),
        (0.245, 0.215, 0.03),
    ]
    horn = tube(path, [0.052, 0.05, 0.04, 0.028, 0], [p.GOLD] + [p.BONE] * 3, 5)
    nasal = spike((0, 0.03, 0.16), (0, -0.075, 0.165), 0.024, p.GOLD)
    finial = spike((0, 0.12, 0), (0, 0.19, 0), 0.028, p.GOLD)
    top = (dome + horn.paired() + nasal + finial).turned(x=-5).moved(y=0.048)
    return (top + _neck_guard(p.LEATHER)).turned(x=-11).washed(0.7)


def _neck_guard(colour: Colour) -> Mesh:
    """Covers the back of a head whose hair has been hidden."""
    arc = range(80, 281, 40)
    rings = [[around(a, radius, y) for a in arc] for y, radius in ((-0.11, 0.19), (0.06, 0.158))]
    return loft(rings, colour, closed=False) + loft(rings[::-1], colour, closed=False)
