"""Enemies on four legs."""

from mathutils import Vector

from . import palette as p
from . import skulls
from .hair import lock
from .mesh import Mesh, Point, joined
from .palette import Colour
from .shapes import azimuths, ball, lathe, loft, spike, tube


def hound() -> Mesh:
    spine = [
        (0, 0.34, -0.29),
        (0, 0.34, -0.22),
        (0, 0.36, -0.1),
        (0, 0.39, 0.04),
        (0, 0.43, 0.14),
        (0, 0.44, 0.21),
    ]
    body = tube(spine, [0, 0.11, 0.11, 0.18, 0.15, 0], p.PELT, 8).glazed(
        p.GREY, (0, 0.3, 0.2), 0.2, 1
    )
    foreleg = tube(
        [(0.09, 0.44, 0.07), (0.155, 0.33, 0.07), (0.165, 0.18, 0.06), (0.15, 0.03, 0.11)],
        [0.05, 0.078, 0.05, 0.044],
        p.PELT,
    )
    hindleg = tube(
        [(0.05, 0.38, -0.2), (0.11, 0.27, -0.15), (0.13, 0.14, -0.23), (0.13, 0.03, -0.19)],
        [0.05, 0.08, 0.042, 0.038],
        p.PELT,
    )
    paws = _paw(p.GREY).moved(0.15, 0, 0.13) + _paw(p.GREY).moved(0.13, 0, -0.17)
    hackles = joined(
        spike((x, y, z), (x * 1.9, y + 0.17, z - 0.12), 0.06, p.CHARCOAL)
        for x, y, z in (
            (0, 0.52, 0.02),
            (0.08, 0.48, 0),
            (-0.08, 0.48, 0),
            (0, 0.44, -0.07),
            (0, 0.38, -0.16),
        )
    )
    tail = lock(
        [(0, 0.37, -0.25), (0.02, 0.42, -0.36), (0.05, 0.53, -0.4), (0.07, 0.65, -0.36)],
        0.055,
        p.CHARCOAL,
    )
    studs = joined(
        spike((0, 0, 0.15), (0, 0, 0.245), 0.03, p.STEEL).turned(y=a) for a in azimuths(8)
    )
    collar = (
        lathe([(-0.035, 0.12), (-0.03, 0.168), (0.03, 0.168), (0.035, 0.1)], p.CRIMSON, 8) + studs
    )
    ear = lathe(
        [(0, 0.055), (0.06, 0.052), (0.17, 0)],
        lambda _, column: p.WINE if column in (0, 3) else p.PELT,
        4,
        0.6,
    )
    ruff = spike((0.08, -0.03, 0), (0.21, -0.07, -0.04), 0.065, p.GREY)
    head = (
        skulls.snarling(p.PELT, p.GREY, p.FLAME, p.INK, snout=0.21)
        + ball(0.036, p.INK, 5, 3).moved(0, 0.005, 0.22)
        + (ear.turned(x=-5, z=-22).moved(0.075, 0.08, -0.02) + ruff).paired()
    )
    return (
        body
        + (foreleg + hindleg + paws).paired()
        + hackles
        + tail
        + collar.turned(x=48).moved(0, 0.48, 0.13)
        + head.scaled(1.2, 1.15, 1.1).turned(x=-20).moved(0, 0.57, 0.19)
    )


def dragon() -> Mesh:
    def belly(band: int, column: int) -> Colour:
        return (p.GOLD, p.STRAW)[band % 2] if column in (0, 9) else p.SCALES

    trunk = [
        (0.03, 0),
        (0.06, 0.15),
        (0.14, 0.2),
        (0.23, 0.205),
        (0.32, 0.185),
        (0.41, 0.15),
        (0.52, 0.11),
        (0.72, 0.085),
    ]
    haunch = ball(0.115, p.SCALES).scaled(0.8, 1.1, 1.2).moved(0.175, 0.15, 0.01)
    foot = _paw(p.SCALES).scaled(1.2, 1.1, 1.2).turned(y=18).moved(0.17, 0, 0.12)
    arm = tube(
        [(0.09, 0.45, 0.02), (0.2, 0.37, 0.08), (0.17, 0.39, 0.19)],
        [0.06, 0.046, 0.036],
        p.SCALES,
        5,
    )
    hand = _paw(p.SCALES).scaled(0.8, 0.8, 0.8).turned(x=30).moved(0.17, 0.37, 0.19)
    curl = [
        (0, 0.16, -0.1),
        (0.03, 0.1, -0.27),
        (0.18, 0.08, -0.33),
        (0.32, 0.1, -0.22),
        (0.37, 0.17, -0.08),
    ]
    barb = (
        lathe([(-0.02, 0), (0.02, 0.065), (0.15, 0)], p.GOLD, 4, 0.4).turned(x=35).moved(*curl[-1])
    )
    tail = tube(curl, [0.12, 0.09, 0.065, 0.044, 0.02], p.SCALES, 8) + barb
    ridge = joined(
        spike((0, y, z), (0, y + 0.13, z - 0.12), 0.055, p.GOLD)
        for y, z in ((0.6, -0.07), (0.47, -0.1), (0.34, -0.15), (0.2, -0.2))
    )
    horn = lock(
        [(0.06, 0.07, 0), (0.11, 0.14, -0.03), (0.15, 0.18, -0.06), (0.15, 0.23, -0.07)],
        0.036,
        p.BONE,
    )
    frill = spike((0.09, -0.02, 0), (0.23, 0.02, -0.06), 0.055, p.GOLD)
    nostril = ball(0.02, p.WINE, 4, 2).moved(0.034, 0.016, 0.225)
    head = (
        skulls.snarling(p.SCALES, p.GOLD, p.GLOW, p.WINE, snout=0.235)
        + (horn + frill + nostril).paired()
    )
    return (
        lathe(trunk, belly)
        + (haunch + foot + arm + hand + _wing()).paired()
        + tail
        + ridge
        + head.scaled(1.15, 1.1, 1.1).turned(x=-17).moved(0, 0.735, 0.07)
    )


def _paw(colour: Colour) -> Mesh:
    pad = lathe([(0, 0), (0, 0.062), (0.05, 0.052), (0.07, 0)], colour, 6, 1.2)
    return pad + joined(
        spike((x, 0.028, 0.04), (x * 1.4, 0.004, 0.115), 0.02, p.BONE, 3)
        for x in (-0.032, 0, 0.032)
    )


def _wing() -> Mesh:
    """Scalloped skin, stretched between fingers that fan out from the wrist."""
    root, wrist = Vector((0.07, 0.48, -0.08)), Vector((0.29, 0.85, -0.12))
    tips: list[Point] = [(0.475, 0.66, -0.1), (0.41, 0.43, -0.13), (0.24, 0.36, -0.14)]
    edge = []
    for tip, following in zip(tips, [*tips[1:], root], strict=True):
        edge += [Vector(tip), Vector(tip).lerp(following, 0.5).lerp(wrist, 0.22)]
    rings = [[*edge, root], [wrist] * (len(edge) + 1)]
    front = loft([ring[::-1] for ring in rings], p.PUMPKIN, closed=False).washed(0.5)
    back = loft(rings, p.WINE, closed=False)
    fingers = joined(spike(wrist, tip, 0.022, p.SCALES, 3) for tip in tips)
    limb = tube(
        [root, wrist, wrist + Vector((-0.01, 0.08, 0.02))], [0.04, 0.028, 0], [p.SCALES, p.BONE], 4
    )
    return front + back + fingers + limb
