"""The things that named people are known by. Each stands upright, with its grip at the origin."""

from mathutils import Vector

from . import palette as p
from . import props
from .decals import decal, oval
from .mesh import Mesh, joined
from .shapes import around, ball, blade, box, hoop, lathe, loft, rod, spike, tube


def lamp_crook() -> Mesh:
    """Bends to the left, where the lantern hangs."""
    path = [(0, -0.25, 0), (0, 0.36, 0), (0.04, 0.45, 0), (0.12, 0.47, 0), (0.19, 0.42, 0)]
    crook = tube(path, [0.017, 0.018, 0.018, 0.016, 0], p.WOOD, 4)
    return crook + props.lantern().scaled(1.35, 1.25, 1.35).moved(0.15, 0.45)


def porridge_spoon() -> Mesh:
    profile = [(-0.03, 0), (-0.015, 0.05), (0.012, 0.064), (0.012, 0.046), (-0.015, 0)]
    bowl = lathe(profile, [p.WOOD, p.WOOD, p.STRAW, p.LEATHER], 8, 1.4).turned(x=90)
    return rod((0, -0.08, 0), (0, 0.22, 0), 0.017, p.WOOD, 4) + bowl.moved(y=0.28)


def honey_cake() -> Mesh:
    """On a plate."""
    plate = lathe([(0.03, 0), (0.06, 0.135), (0.055, 0)], p.WHITE, 8)
    profile = [(0.05, 0.095), (0.09, 0.095), (0.11, 0.095), (0.15, 0.098), (0.175, 0)]
    cake = lathe(profile, [p.OCHRE, p.LINEN, p.OCHRE, p.GOLD], 8)
    return (plate + cake + ball(0.026, p.CRIMSON, 4, 2).moved(y=0.19)).washed(0.4)


def tankard_stack() -> Mesh:
    """One more than is wise."""
    handle = tube(
        [(0.05, 0.11, 0), (0.125, 0.1, 0), (0.12, 0.035, 0), (0.05, 0.02, 0)],
        [0.014] * 4,
        p.STEEL,
        3,
    )

    def mug(colour: p.Colour) -> Mesh:
        profile = [(0, 0), (0, 0.058), (0.105, 0.068), (0.135, 0.076), (0.165, 0)]
        return lathe(profile, [colour, colour, p.WHITE, p.WHITE], 6).washed(0.6) + handle

    mugs = ((p.WOOD, 0, 0, 0), (p.BLUED_STEEL, 0.008, -9, 180), (p.RUSSET, 0.036, -19, 0))
    return joined(
        mug(colour).turned(y=turn, z=lean).moved(x, 0.03 + 0.125 * index)
        for index, (colour, x, lean, turn) in enumerate(mugs)
    )


def bucket() -> Mesh:
    """Hangs below its grip."""
    profile = [(-0.22, 0), (-0.22, 0.07), (-0.12, 0.088), (-0.09, 0.094), (-0.115, 0)]
    pail = lathe(profile, [p.IRON, p.BLUED_STEEL, p.STEEL, p.DENIM], 7)
    bail = tube([(0, 0, 0), (0.065, -0.03, 0), (0.088, -0.1, 0)], [0.011] * 3, p.IRON, 3)
    return pail + bail.paired()


def fog_horn() -> Mesh:
    path = [(-0.03, -0.13, 0), (0, -0.03, 0), (0.02, 0.08, 0), (0.06, 0.17, 0.02)]
    bell = [(0.11, 0.23, 0.05), (0.1, 0.22, 0.044)]
    paint = [p.GOLD, p.GOLD, p.GOLD, p.GOLD, p.DARK_LEATHER]
    return tube(path + bell, [0.012, 0.026, 0.036, 0.052, 0.1, 0], paint, 7).washed(0.5)


def key_ring() -> Mesh:
    """Hangs below its grip."""

    def key(colour: p.Colour) -> Mesh:
        bow = hoop(0.026, 0.013, colour, 5).turned(x=90)
        shank = rod((0, -0.03, 0), (0, -0.2, 0), 0.015, colour, 3)
        return bow + shank + box(0.05, 0.05, 0.016, colour).moved(0.03, -0.17)

    keys = key(p.STEEL).turned(z=-6).moved(-0.025, -0.15)
    keys += key(p.GOLD).turned(z=28).moved(0.05, -0.13)
    return (hoop(0.068, 0.012, p.STEEL, 7).turned(x=90).moved(y=-0.075) + keys).washed(0.4)


def knitting() -> Mesh:
    """A ball of wool, centred on the origin."""
    wool = ball(0.066, [p.ROSE, p.PETAL, p.ROSE, p.PETAL, p.ROSE], 6, 5).turned(x=40, z=30)
    needle = rod((-0.035, -0.09, 0.02), (0.05, 0.13, 0.02), 0.009, p.STRAW, 3)
    return wool + needle.paired()


def pennant() -> Mesh:
    """Flies to the left."""
    edges = [[(0, 0.32, 0), (0.11, 0.33, 0.03), (0.24, 0.3, -0.01)]]
    edges.append([(0, 0.41, 0), (0.11, 0.41, 0.03), (0.16, 0.39, 0.01)])
    edges.append([(0, 0.5, 0), (0.11, 0.49, 0.03), (0.24, 0.48, -0.01)])
    rings = [[Vector(point) for point in edge] for edge in edges]
    front = loft(rings, [p.GOLD, p.CRIMSON], closed=False)
    back = loft(rings[::-1], [p.CRIMSON, p.GOLD], closed=False)
    return rod((0, -0.15, 0), (0, 0.52, 0), 0.014, p.WOOD, 4) + (front + back).washed(0.4)


def last_arrow() -> Mesh:
    """Alone in its quiver, and bent."""
    profile = [(-0.2, 0), (-0.19, 0.05), (0.12, 0.07), (0.16, 0.078), (0.1, 0)]
    quiver = lathe(profile, [p.LEATHER, p.LEATHER, p.GOLD, p.INK], 6)
    shaft = tube([(0, 0.1, 0), (0, 0.26, 0), (-0.03, 0.44, 0)], [0.013] * 3, p.STRAW, 4)
    vane = blade([(0, -0.08), (0.055, -0.02), (0.055, 0.07), (0, 0.03)], 0.012, p.WHITE, p.WHITE)
    return quiver + shaft + vane.paired().washed(0.3).turned(z=10).moved(-0.022, 0.39)


def nesting_coot() -> Mesh:
    """Sits on the origin."""
    profile = [(-0.02, 0.09), (0.02, 0.185), (0.055, 0.15), (0.03, 0)]
    nest = lathe(profile, lambda _, column: (p.STRAW, p.OCHRE)[column % 2], 8)
    spine = [(0, 0.14, -0.14), (0, 0.08, -0.06), (0, 0.08, 0.04), (0, 0.09, 0.1)]
    body = tube(spine, [0, 0.062, 0.07, 0], p.PELT, 5)
    head = ball(0.05, p.PELT, 5, 3) + spike((0, 0.008, 0.02), (0, -0.01, 0.125), 0.034, p.WHITE)
    head += ball(0.014, p.EMBER, 4, 2).moved(0.04, 0.014, 0.012).paired().washed(0)
    return nest + (body + head.moved(0, 0.155, 0.07)).turned(y=65)


def charcoal_rake(below: float) -> Mesh:
    tooth = spike((0, 0.44, 0), (0, 0.33, 0.05), 0.019, p.STEEL, 3)
    teeth = joined(tooth.moved(x) for x in (-0.11, -0.055, 0, 0.055, 0.11))
    bar = box(0.27, 0.04, 0.036, p.IRON).moved(y=0.45)
    return rod((0, -below, 0), (0, 0.45, 0), 0.018, p.WOOD) + bar + teeth


def coal_scuttle() -> Mesh:
    """Hangs below its grip, still smouldering."""
    profile = [(-0.23, 0), (-0.23, 0.07), (-0.14, 0.105), (-0.11, 0.11), (-0.12, 0)]
    scuttle = lathe(profile, [p.IRON, p.IRON, p.STEEL, p.EMBER], 7)
    lump = ball(0.048, p.INK, 4, 2).faceted()
    coals = joined(lump.turned(20, a, 30).moved(*around(a, 0.06, -0.1)) for a in (-50, 70, 190))
    fire = props.flame().moved(0.015, -0.12, 0.07)
    return scuttle + coals + fire + rod((0, 0, 0), (0, -0.11, 0), 0.011, p.IRON, 3)


def skep() -> Mesh:
    """A hive of coiled straw, which sits on the origin."""
    coils = [(0, 0), (0, 0.125), (0.04, 0.145), (0.075, 0.128), (0.11, 0.138), (0.145, 0.112)]
    profile = [*coils, (0.18, 0.112), (0.215, 0.07), (0.25, 0)]
    hive = lathe(profile, [p.OCHRE, p.OILSKIN] * 4, 8)
    return hive.washed(0.6) + decal(hive, oval(0.034, 0.032, 6), (0, 0.05), p.INK)


def bee() -> Mesh:
    profile = [(-0.045, 0), (-0.018, 0.028), (0.004, 0.03), (0.026, 0.026), (0.045, 0)]
    body = lathe(profile, [p.GOLD, p.INK, p.GOLD, p.GOLD], 4).turned(z=90)
    wing = spike((0.018, 0.055, 0), (0, 0.01, 0), 0.02, p.WHITE, 3)
    return (body + wing.paired()).washed(0)
