"""The tools and goods of each trade. Each stands upright, with its grip at the origin."""

from . import palette as p
from . import props
from .hair import lock
from .mesh import Mesh, joined
from .shapes import around, azimuths, ball, blade, box, hoop, lathe, rod, spike, tube


def lamp_staff(below: float) -> Mesh:
    halo = hoop(0.085, 0.016, p.GOLD).turned(x=90).moved(y=0.4).washed(0.4)
    fire = props.flame().scaled(1.7, 1.3, 1.7).moved(y=0.335)
    return rod((0, -below, 0), (0, 0.32, 0), 0.017, p.GOLD) + halo + fire


def halberd(below: float) -> Mesh:
    outline = [(0.07, 0.03), (-0.05, 0.1), (-0.08, 0), (-0.05, -0.1), (0.07, -0.03)]
    axe = blade(outline, 0.026, p.STEEL, p.WHITE).moved(-0.07, 0.33)
    point = lathe([(0.37, 0), (0.43, 0.036), (0.56, 0)], p.STEEL, 4, 0.5).faceted()
    return rod((0, -below, 0), (0, 0.4, 0), 0.018, p.WOOD) + axe + point


def handbell() -> Mesh:
    profile = [(-0.14, 0), (-0.17, 0.075), (-0.13, 0.052), (-0.07, 0.042), (-0.04, 0)]
    return lathe(profile, p.GOLD, 7).washed(0.5)


def tankard() -> Mesh:
    """Stands to the left of its grip."""
    profile = [(-0.08, 0), (-0.08, 0.078), (-0.05, 0.078), (0.06, 0.072), (0.09, 0.072)]
    mug = lathe(profile, [p.WOOD, p.IRON, p.WOOD, p.IRON], 7)
    foam = lathe([(0.08, 0.066), (0.11, 0.088), (0.15, 0.06), (0.16, 0)], p.WHITE, 7)
    drip = ball(0.026, p.WHITE, 4, 3).scaled(y=2).moved(0.02, 0.06, 0.07)
    return (mug + (foam + drip).washed(0.3)).moved(0.085, 0.03, 0.02)


def sledge() -> Mesh:
    head = box(0.19, 0.11, 0.11, p.IRON) + box(0.03, 0.125, 0.125, p.STEEL).moved(0.09).paired()
    return rod((0, -0.09, 0), (0, 0.3, 0), 0.02, p.WOOD) + head.moved(y=0.27)


def hot_horseshoe() -> Mesh:
    """Held in tongs."""
    path = [around(azimuth, 0.055, 0) for azimuth in range(-150, 151, 50)]
    shoe = tube(path, [0, *[0.021] * 5, 0], p.EMBER, 4).glazed(p.WAX, (0, 0, 0.06), 0.1, 1)
    tongs = rod((-0.02, -0.07, 0), (0.016, 0.14, 0), 0.011, p.CHARCOAL, 3).paired()
    return tongs + shoe.washed(0).turned(x=90).moved(y=0.19)


def pedlars_pack() -> Mesh:
    """Modelled in place, on a figure's back."""
    profile = [(0.24, 0), (0.25, 0.2), (0.42, 0.28), (0.72, 0.28), (0.9, 0.22), (0.93, 0)]
    sack = lathe(profile, [p.LEATHER, p.LEATHER, p.STRAW, p.LEATHER, p.LEATHER], 8, 0.55)
    roll = [(-0.27, 0), (-0.28, 0.08), (-0.16, 0.08), (-0.12, 0.07), (0, 0.082)]
    rug = lathe(roll, [p.LINEN, p.CRIMSON, p.GOLD, p.CRIMSON], 6).turned(z=90).paired()
    dish = lathe(
        [(0, 0), (0, 0.07), (0.03, 0.09), (0.008, 0.066), (0.008, 0)],
        [p.IRON, p.IRON, p.STEEL, p.IRON],
        7,
    )
    pan = dish.turned(x=90) + rod((0, 0.07, 0.02), (0, 0.2, 0), 0.014, p.IRON, 3)
    pot = props.purse(p.PUMPKIN).scaled(1.6, 1.6, 1.6)
    load = (
        rug.moved(y=0.985)
        + pan.turned(y=20, z=14).moved(0.33, 0.64, 0.05)
        + pot.moved(-0.32, 0.76, 0.04)
        + box(0.2, 0.18, 0.06, p.TEAL).moved(0, 0.54, -0.15)
        + props.candle_bundle().turned(x=-12).moved(0, 0.62, -0.16)
    )
    return (sack + load).moved(z=-0.25)


def herb_basket() -> Mesh:
    """Hangs below its grip."""
    profile = [(-0.2, 0), (-0.2, 0.075), (-0.12, 0.11), (-0.09, 0.115), (-0.1, 0)]
    basket = lathe(profile, [p.WOOD, p.WOOD, p.STRAW, p.FOREST], 7)
    sprigs = joined(
        lock([(0, -0.11, 0.03), (0, -0.05, 0.08), (0, -0.01, 0.16)], 0.036, colour).turned(
            y=azimuth
        )
        for azimuth, colour in ((-15, p.LEAF), (45, p.LILAC), (105, p.LEAF), (165, p.LILAC))
    )
    return basket + sprigs


def toadstool() -> Mesh:
    cap = lathe(
        [(0.13, 0), (0.12, 0.105), (0.18, 0.075), (0.205, 0)], [p.LINEN, p.CRIMSON, p.CRIMSON], 7
    )
    spot = ball(0.02, p.WHITE, 4, 2).washed(0)
    spots = joined(spot.moved(*around(azimuth, 0.068, 0.172)) for azimuth in azimuths(5))
    return lathe([(0, 0.03), (0.14, 0.022)], p.LINEN, 5) + cap + spots


def pitchfork(below: float) -> Mesh:
    path = [(0, 0.27, 0), (0.062, 0.3, 0), (0.07, 0.37, 0), (0.066, 0.49, 0)]
    tines = tube(path, [0.017, 0.017, 0.015, 0], p.STEEL, 4).paired()
    middle = spike((0, 0.27, 0), (0, 0.5, 0), 0.02, p.STEEL)
    return rod((0, -below, 0), (0, 0.28, 0), 0.018, p.WOOD) + tines + middle


def pumpkin() -> Mesh:
    """Centred on the origin."""
    gourd = ball(0.115, lambda _, column: (p.PUMPKIN, p.GINGER)[column % 2], 10).scaled(y=0.82)
    return gourd + rod((0, 0.08, 0), (0.015, 0.13, 0), 0.018, p.FOREST, 4)


def eel() -> Mesh:
    """Held by the neck, and wriggling."""
    tail = [
        (0.14, -0.3, 0),
        (0.12, -0.39, 0),
        (0.04, -0.41, 0),
        (0, -0.32, 0),
        (0.055, -0.2, 0),
        (0.02, -0.09, 0),
    ]
    neck = [(0, 0.02, 0), (0.008, 0.09, 0), (0.03, 0.15, 0), (0.055, 0.21, 0), (0.058, 0.225, 0)]
    radii = [0, 0.026, 0.038, 0.046, 0.048, 0.044, 0.034, 0.052, 0.056, 0.032, 0]
    body = tube(tail + neck, radii, lambda _, column: p.LINEN if column == 1 else p.DENIM)
    eye = ball(0.026, p.WHITE, 5, 3) + ball(0.015, p.INK, 4, 2).moved(0, 0.006, 0.017)
    fin = spike((0.03, 0.08, 0), (0.11, 0.04, 0.01), 0.028, p.NAVY).paired()
    return body + fin + eye.washed(0).moved(0.026, 0.16, 0.042)


def eel_trap() -> Mesh:
    """A wicker funnel, centred on the origin."""
    profile = [(-0.26, 0), (-0.1, 0.085), (-0.06, 0.09), (0.1, 0.1), (0.14, 0.125), (0.04, 0)]
    return lathe(profile, [p.STRAW, p.LEATHER, p.STRAW, p.LEATHER, p.DARK_LEATHER], 7)


def frog() -> Mesh:
    """Sits on the origin."""
    body = ball(0.105, [p.STRAW, p.LEAF, p.LEAF, p.LEAF]).scaled(1.15, 0.8).moved(y=0.07)
    eye = ball(0.036, p.WAX, 5, 3) + ball(0.02, p.INK, 4, 2).moved(0, 0.01, 0.024)
    leg = lock(
        [(0.07, 0.04, 0.03), (0.1, -0.04, 0.07), (0.06, -0.1, 0.06), (0.1, -0.18, 0.08)],
        0.032,
        p.LEAF,
    )
    return body + (eye.washed(0.2).moved(0.058, 0.145, 0.05) + leg).paired()
