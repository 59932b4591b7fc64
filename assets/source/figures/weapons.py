"""Weapons, gripped at the origin and leaning out from the right hand to clear the head."""

from . import palette as p
from .hair import lock
from .mesh import Mesh, joined
from .palette import Colour
from .shapes import azimuths, ball, blade, box, hoop, lathe, rod, spike, tube


def sword() -> Mesh:
    return _carried(_blade(0.5, 0.046) + _hilt(0.1, 0.06, p.GOLD, p.BLUE))


def greatsword() -> Mesh:
    lugs = spike((0, 0.15, 0), (0.105, 0.18, 0), 0.026, p.STEEL).paired()
    return _carried(_blade(0.61, 0.066) + lugs + _hilt(0.14, 0.14, p.IRON, p.CRIMSON), out=14)


def rapier() -> Mesh:
    cup = lathe([(0.06, 0), (0.04, 0.07), (0.08, 0.055), (0.1, 0)], p.GOLD, 7)
    path = [(-0.05, 0.05, 0), (-0.085, 0, 0), (-0.06, -0.06, 0), (0, -0.075, 0)]
    guard = tube(path, [0.012] * 4, p.GOLD, 4)
    return _carried(
        _blade(0.57, 0.02) + cup + guard + _hilt(0.105, 0.06, p.GOLD, p.GOLD), out=16, forward=13
    )


def dagger() -> Mesh:
    return _carried(_blade(0.28, 0.04) + _hilt(0.068, 0.055, p.LEATHER, p.LEAF), out=26, forward=22)


def warhammer() -> Mesh:
    face = lathe(
        [(0, 0.05), (0.07, 0.056), (0.12, 0.08), (0.14, 0.066), (0.14, 0)], p.BLUED_STEEL, 6
    )
    beak = lock([(-0.03, 0, 0), (-0.1, -0.005, 0), (-0.155, -0.05, 0)], 0.05, p.BLUED_STEEL)
    head = (face.turned(z=-90) + beak).faceted() + box(0.05, 0.12, 0.115, p.GOLD)
    crown = spike((0, 0.06, 0), (0, 0.14, 0), 0.03, p.STEEL)
    return _carried(_haft(0.13, 0.3) + (head + crown).turned(y=200).moved(y=0.33), out=11)


def mace() -> Mesh:
    thorn = spike((0, 0, 0.06), (0, 0, 0.14), 0.032, p.STEEL)
    thorns = joined(
        thorn.turned(x=pitch, y=azimuth + pitch) for pitch in (-35, 18) for azimuth in azimuths(5)
    )
    head = ball(0.082, p.IRON) + thorns + thorn.turned(x=-90)
    return _carried(
        _haft(0.09, 0.28) + hoop(0.028, 0.018, p.GOLD, 5).moved(y=0.21) + head.moved(y=0.31), out=13
    )


def staff() -> Mesh:
    path = [
        (0, -0.44, 0),
        (0, -0.42, 0),
        (0.012, -0.2, 0),
        (0, 0, 0),
        (-0.012, 0.2, 0),
        (0, 0.33, 0),
    ]
    shaft = tube(path, [0, 0.018, 0.021, 0.021, 0.022, 0.036], p.WOOD, 5)
    prong = lock([(0, 0.3, 0), (0.062, 0.36, 0), (0.078, 0.43, 0), (0.045, 0.5, 0)], 0.022, p.WOOD)
    crystal = lathe([(0.33, 0), (0.42, 0.058), (0.55, 0)], p.ICE, 5).faceted().washed(0)
    binding = hoop(0.028, 0.016, p.GOLD, 5).moved(-0.005, 0.27)
    return _carried(
        shaft + prong.paired() + crystal.glazed(p.WHITE, (0, 0.5, 0.03), 0.12, 1) + binding,
        out=10,
        forward=4,
    )


def bow() -> Mesh:
    nock = (0.14, 0.33, 0)
    path = [(0, 0, 0), (0, 0.06, 0), (0.03, 0.17, 0), (0.095, 0.27, 0), nock, (0.125, 0.41, 0)]
    radii = [0.026, 0.026, 0.026, 0.02, 0.017, 0]
    limb = tube(path, radii, [p.CRIMSON, p.WOOD, p.WOOD, p.WOOD, p.BONE], 5)
    string = rod((0.14, -0.33, 0), nock, 0.007, p.WHITE, 3)
    # End-on it would be only a stick. The string is outermost so that it clears the body.
    return _carried((limb + limb.scaled(y=-1) + string).turned(y=188), out=2, forward=6)


def arrow() -> Mesh:
    """In flight towards +Z, about its middle."""
    point = lathe([(0.15, 0), (0.165, 0.04), (0.25, 0)], p.STEEL, 4).faceted()
    outline = [(-0.025, -0.035), (0.025, -0.065), (0.025, 0.01), (-0.025, 0.06)]
    feather = blade(outline, 0.008, p.CRIMSON, p.WHITE).moved(0.034, -0.185)
    fletching = joined(feather.turned(y=azimuth) for azimuth in azimuths(4))
    return (
        (rod((0, -0.24, 0), (0, 0.17, 0), 0.012, p.STRAW) + point + fletching)
        .turned(x=90)
        .washed(0.3)
    )


def _carried(weapon: Mesh, out: float = 17, forward: float = 10) -> Mesh:
    # The flat is turned half outwards, so that it is not edge-on in a side view.
    return weapon.turned(y=-20).turned(x=forward, z=out).washed(0.6)


def _blade(length: float, half_width: float) -> Mesh:
    profile = [(0.06, half_width * 0.85), (length - half_width * 2, half_width), (length, 0)]
    steel = lathe(
        profile, lambda _, column: p.WHITE if column % 2 else p.STEEL, 4, 0.012 / half_width
    )
    return steel.faceted()


def _hilt(span: float, grip: float, metal: Colour, jewel: Colour) -> Mesh:
    path = [(0, 0.062, 0), (span * 0.6, 0.064, 0), (span, 0.085, 0), (span + 0.014, 0.095, 0)]
    guard = tube(path, [0.024, 0.017, 0.024, 0], metal, 4).paired()
    stone = ball(0.025, jewel, 4, 2).scaled(z=1.5).moved(y=0.068)
    pommel = ball(0.032, metal, 5, 3).moved(y=-grip - 0.015)
    return guard + stone + pommel + lathe([(-grip, 0.018), (0.06, 0.018)], p.DARK_LEATHER, 5)


def _haft(below: float, above: float) -> Mesh:
    return rod((0, -below, 0), (0, above, 0), 0.021, p.WOOD) + ball(0.032, p.IRON, 5, 3).moved(
        y=-below
    )
