"""Layers worn over a trunk."""

from collections.abc import Sequence

from mathutils import Vector

from . import palette
from .bodies import Form
from .mesh import Mesh, joined
from .palette import Colour
from .shapes import Paint, around, azimuths, ball, box, lathe, loft, tube


def panel(form: Form, rows: Sequence[tuple[float, float]], paint: Paint) -> Mesh:
    """Cloth down the front, such as an apron, from (height, half-angle) rows, hem first."""
    spread = (-1, -0.5, 0, 0.5, 1)
    rings = [[form.at(angle * share, y, 0.012) for share in spread] for y, angle in rows]
    return loft(rings, paint, closed=False)


def sash(form: Form, y: float, colour: Colour, width: float = 0.045) -> Mesh:
    edges = ((y - width / 2, 0.026), (y + width / 2, 0.026), (y + width / 2 + 0.004, -0.005))
    return loft([[form.at(a, *edge) for a in azimuths(12)] for edge in edges], colour)


def belt(form: Form, y: float, colour: Colour, buckle: Colour = palette.GOLD) -> Mesh:
    return sash(form, y, colour) + box(0.06, 0.056, 0.02, buckle).moved(*form.at(0, y, 0.028))


def baldric(form: Form, colour: Colour) -> Mesh:
    """A strap from the right hip to the left shoulder."""
    return strap(form, ((-65, 0.4), (-30, 0.45), (0, 0.5), (30, 0.56), (65, 0.61)), colour)


def strap(form: Form, route: Sequence[tuple[float, float]], colour: Colour) -> Mesh:
    """A band through (azimuth, height) points."""
    edges = [[form.at(a, y + rise, 0.012) for a, y in route] for rise in (-0.024, 0.024)]
    return loft(edges, colour, closed=False)


def cloak(cloth: Colour, lining: Colour, trim: Colour, hem: float, flare: float) -> Mesh:
    """Hangs in folds from the shoulders to the height `hem`, where its radius is `flare`."""
    drop, columns = 0.65 - hem, 10
    rings = []
    for fallen in (1, 1 - 0.04 / drop, 0.55, 0.15, 0):
        radius = 0.16 + (flare - 0.16) * fallen if fallen else 0.09
        ring = []
        for column in range(columns + 1):
            fold = 1 + 0.1 * fallen**0.6 * (1 if column % 2 else -1)
            point = around(88 + 184 * column / columns, radius * fold, 0.65 - drop * fallen, 0.86)
            ring.append(point - Vector((0, 0, 0.015)))
        rings.append(ring)
    inside = loft([ring[::-1] for ring in rings], lining, closed=False)
    return loft(rings, [trim, cloth, cloth, cloth], closed=False) + inside


def mantle(colour: Colour, radius: float, hem: float = 0.54, dags: float = 0) -> Mesh:
    """A short cape over the shoulders. `dags` is the depth of its zigzag edge."""
    points = azimuths(14)
    edge = [around(a, radius, hem + dags * (i % 2), 0.84) for i, a in enumerate(points)]
    tuck = [Vector((point.x * 0.7, point.y, point.z * 0.7)) for point in edge]
    slope = ((radius * 0.92, 0.615), (radius * 0.64, 0.66), (0.06, 0.675))
    return loft([tuck, edge, *([around(a, r, y, 0.84) for a in points] for r, y in slope)], colour)


def ruff(colour: Colour) -> Mesh:
    pleats = list(enumerate(azimuths(20)))
    edges = ((0.1, 0.6), (0.17, 0.625), (0.175, 0.655), (0.08, 0.675))
    rings = [[around(a, r * (0.88 if i % 2 else 1), y) for i, a in pleats] for r, y in edges]
    return loft(rings, colour).washed(0.5)


def collar(colour: Colour, radius: float = 0.125) -> Mesh:
    profile = [(0.595, radius * 0.8), (0.62, radius), (0.66, radius), (0.68, radius * 0.6)]
    return lathe(profile, colour, depth=0.95)


def pauldrons(plate: Colour, edging: Colour) -> Mesh:
    profile = [(-0.02, 0.05), (-0.016, 0.088), (0.004, 0.086), (0.044, 0.06), (0.062, 0)]
    shell = lathe(profile, [edging, edging, plate, plate], 8)
    return shell.turned(z=-30).moved(0.172, 0.592).paired()


def puffed_shoulders(paint: Paint, shoulder: float) -> Mesh:
    return ball(0.072, paint, 8).turned(z=35).moved(shoulder, 0.58).paired()


def bow(colour: Colour) -> Mesh:
    """A knot with two loops and two tails, to be worn at the back."""
    loop = tube([(0, 0, 0), (0.07, 0.018, 0), (0.1, 0.022, 0)], [0.01, 0.042, 0], colour, 4, 0.6)
    ribbon = [(0, 0, 0), (0.04, -0.11, -0.05), (0.065, -0.16, -0.06)]
    return (loop + tube(ribbon, [0.012, 0.028, 0], colour, 4, 0.4)).paired()


def chain_of_office(form: Form) -> Mesh:
    route = ((17, 0.495), (31, 0.52), (45, 0.555), (135, 0.56), (152, 0.53), (171, 0.51))
    link = ball(0.03, palette.GOLD, 4, 2)
    links = joined(link.moved(*form.at(azimuth, y, 0.022)) for azimuth, y in route).paired()
    disc = [(0, 0.052), (0.016, 0.048), (0.018, 0.026), (0.028, 0)]
    medal = lathe(disc, [palette.GOLD, palette.GOLD, palette.ICE], 8).turned(x=68)
    return (links + medal.moved(*form.at(0, 0.455, 0.02))).washed(0.4)
