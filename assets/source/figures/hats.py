"""Headwear, about the centre of the head. Brims tip back so that the camera sees the face."""

from math import cos, radians

from mathutils import Vector

from . import palette
from .decals import decal, flame, oval, star
from .mesh import Mesh, joined
from .palette import Colour
from .shapes import around, azimuths, ball, hoop, lathe, loft, plaque, tube


def wizard_hat(felt: Colour, band: Colour) -> Mesh:
    """The point flops over, since a miniature's frame has no room for it to stand."""
    brim = lathe([(-0.005, 0.12), (-0.012, 0.235), (0.004, 0.235), (0.014, 0.13)], felt, 12)
    spine = [
        (0, 0, 0),
        (0, 0.04, 0),
        (0.012, 0.1, -0.012),
        (0.055, 0.152, -0.04),
        (0.135, 0.172, -0.065),
        (0.21, 0.15, -0.07),
        (0.265, 0.1, -0.06),
    ]
    cone = tube(spine, [0.15, 0.132, 0.092, 0.058, 0.04, 0.026, 0], [band] + [felt] * 5, 9)
    charm = ball(0.024, band, 5, 3).moved(*spine[-1])
    badge = decal(cone, star(0.03), (0.01, 0.08), band)
    return (brim + cone + charm + badge).turned(x=-22).moved(0, 0.04, -0.025)


def hood(cloth: Colour, edging: Colour) -> Mesh:
    """A deep hood with a tail. It is built standing on its tail, then tipped forward."""
    # Each section is how far forward it lies, its radius and how high its centre is.
    sections = (
        (-0.28, 0, -0.06),
        (-0.2, 0.06, 0.02),
        (-0.13, 0.15, 0.015),
        (-0.03, 0.182, 0.005),
        (0.07, 0.178, 0),
        (0.105, 0.16, 0),
        (0.06, 0.125, 0),
    )
    rings = []
    for forward, radius, rise in sections:
        gather = 0.85 if forward < -0.1 else 1
        radii = [radius, radius * gather] * 7
        ring = [around(a, r, forward, depth=0.9) for a, r in zip(azimuths(14), radii, strict=True)]
        peak = ring[len(ring) // 2]
        peak.z *= 1.13
        rings.append([point - Vector((0, 0, rise)) for point in ring])
    return loft(rings, [cloth] * 4 + [edging, palette.INK]).turned(x=90)


def crown(velvet: Colour, jewel: Colour) -> Mesh:
    points = azimuths(12)
    tips = [
        around(a, 0.148, 0.046) if i % 2 else around(a, 0.165, 0.1) for i, a in enumerate(points)
    ]
    base, rim = ([around(a, radius, y) for a in points] for radius, y in ((0.146, 0), (0.15, 0.03)))
    gold = loft([base, rim, tips, [around(a, 0.115, 0.02) for a in points]], palette.GOLD)
    cap = lathe([(0.02, 0.125), (0.07, 0.095), (0.092, 0)], velvet, 8)
    stone = ball(0.022, jewel, 4, 2).moved(0, 0.034, 0.15).washed(0)
    stones = joined(stone.turned(y=azimuth) for azimuth in azimuths(6))
    return (gold.washed(0.6) + cap + stones).turned(x=-5).moved(0, 0.055, -0.005)


def tiara(jewel: Colour) -> Mesh:
    peaks = (0.01, 0.05, 0.028, 0.062, 0.03, 0.078, 0.03, 0.062, 0.028, 0.05, 0.01)
    arc = [17 * (index - 5) for index in range(len(peaks))]
    base = [around(azimuth, 0.105, -0.015) for azimuth in arc]
    tips = [around(a, 0.105 + peak * 0.3, peak) for a, peak in zip(arc, peaks, strict=True)]
    gold = loft([base, tips, [point * 0.85 for point in base]], palette.GOLD, closed=False)
    stone = ball(0.021, jewel, 4, 2).moved(0, 0.03, 0.118)
    return (gold + stone).washed(0.3).moved(0, 0.092, 0.025).turned(x=2)


def headscarf(cloth: Colour, spots: Colour) -> Mesh:
    """Knotted on top, with both ends sticking up."""
    profile = [(-0.015, 0.15), (0, 0.178), (0.05, 0.176), (0.115, 0.135), (0.158, 0.06), (0.165, 0)]
    wrap = lathe(profile, cloth, 12).turned(x=-48).moved(0, 0.012, -0.005)
    dots = joined(
        decal(wrap, oval(0.018, 0.016, 6), (0, y), spots, azimuth)
        for y, ring in ((0.1, (95, 150, 210, 265)), (0.03, (120, 180, 240)), (-0.04, (150, 210)))
        for azimuth in ring
    )
    tail = tube([(0, 0, 0), (0.06, 0.022, 0), (0.125, 0.025, 0)], [0.012, 0.034, 0], spots, 5, 0.6)
    knot = (ball(0.027, spots, 5, 3) + tail.paired()).turned(z=-8).moved(0.02, 0.118, 0.1)
    return wrap + dots + knot


def sou_wester(oilskin: Colour, band: Colour) -> Mesh:
    """A wide rain hat, turned up in front and long behind."""

    def brim(azimuth: float, share: float, lift: float) -> Vector:
        front = cos(radians(azimuth))
        reach = 0.14 + share * (0.088 - 0.025 * front)
        return around(azimuth, reach, lift + share * (0.1 * max(0, front) ** 2 - 0.062))

    edges = ((-0.1, -0.012), (1, -0.012), (1.02, 0.004), (0.5, 0), (0, 0.018))
    rings = [[brim(azimuth, *edge) for azimuth in azimuths(14)] for edge in edges]
    profile = [(0, 0.148), (0.042, 0.132), (0.085, 0.11), (0.118, 0.06), (0.126, 0)]
    dome = lathe(profile, [band, oilskin, oilskin, oilskin], 14)
    return (loft(rings, oilskin) + dome).turned(x=-4).moved(0, 0.068, -0.008)


def plumed_cap(velvet: Colour, plume: Colour) -> Mesh:
    profile = [(-0.01, 0.135), (0.02, 0.135), (0.036, 0.185), (0.068, 0.15), (0.082, 0)]
    cap = lathe(profile, [palette.GOLD, velvet, velvet, velvet], 12)
    quill = [(0.08, 0.04, 0.14), (0.14, 0.085, 0.07), (0.16, 0.115, -0.04), (0.15, 0.09, -0.19)]
    feather = tube(quill, [0.008, 0.034, 0.04, 0], plume, 5, 0.6)
    pompom = ball(0.026, palette.GOLD, 5, 3).moved(y=0.085)
    return (cap + feather + pompom).turned(x=-8, z=-10).moved(0.008, 0.08, -0.012)


def mitre(cloth: Colour, band: Colour) -> Mesh:
    profile = [(0, 0.142), (0.04, 0.146), (0.12, 0.152), (0.19, 0.09), (0.255, 0)]
    cone = lathe(profile, [band, cloth, cloth, cloth], 10, depth=0.9)
    badge = decal(cone, flame(0.05), (0, 0.105), palette.FLAME)
    return (cone + badge).turned(x=-3).moved(0, 0.058, -0.005)


def turban(cloth: Colour, stripe: Colour) -> Mesh:
    profile = [(-0.02, 0.13), (0.015, 0.185), (0.04, 0.188), (0.1, 0.14), (0.125, 0)]
    wrap = lathe(profile, [cloth, stripe, cloth, cloth], 12)
    brooch = ball(0.036, palette.GOLD, 4, 2).moved(0, 0.04, 0.182).washed(0)
    return (wrap + brooch).turned(x=-12).moved(0, 0.07, -0.015)


def reed_hat(reed: Colour, stripe: Colour) -> Mesh:
    profile = [(0.03, 0), (0, 0.255), (0.018, 0.235), (0.075, 0.135), (0.165, 0)]
    cone = lathe(profile, lambda band, column: reed if band > 1 and column % 2 else stripe, 14)
    return cone.turned(x=-17).moved(0, 0.055, -0.02)


def flat_cap(cloth: Colour, peak: Colour) -> Mesh:
    """Several sizes too big."""
    top = lathe([(-0.01, 0.14), (0.04, 0.195), (0.1, 0.165), (0.13, 0)], cloth, 10)
    bill = ball(0.11, peak, 8, 2).scaled(1.1, 0.16).moved(0, 0.012, 0.16)
    button = ball(0.022, peak, 4, 2).moved(y=0.135)
    return (top + bill + button).turned(2, 30, 6).moved(-0.005, 0.07, -0.01)


def wreath(leaf: Colour, petals: Colour) -> Mesh:
    bloom = plaque(
        star(0.052, 5),
        [(-0.02, 0), (0, 1), (0.01, 0.3), (0.022, 0)],
        [petals, petals, palette.GOLD],
    )
    flower = bloom.washed(0.3).turned(x=-30).moved(0, 0.02, 0.168)
    flowers = joined(flower.turned(y=azimuth) for azimuth in (-52, 0, 52, 180))
    return (hoop(0.152, 0.024, leaf) + flowers).turned(x=-8).moved(y=0.08)


def bandana(cloth: Colour) -> Mesh:
    wrap = lathe([(0, 0.14), (0.004, 0.162), (0.05, 0.148), (0.1, 0.09), (0.115, 0)], cloth, 10)
    tail = tube(
        [(0.14, 0.02, -0.06), (0.22, 0.03, -0.08), (0.3, -0.02, -0.08)],
        [0.014, 0.036, 0],
        cloth,
        4,
        0.5,
    )
    tails = tail + tail.moved(-0.14, -0.02).turned(z=-48).moved(0.14, 0.02)
    return (wrap + tails).turned(x=-16).moved(0, 0.036, -0.004)


def barrow_crown() -> Mesh:
    """Rusted, with some points snapped off, and slipping over one brow."""
    peaks = (0.095, 0.035, 0.08, 0.035, 0.045, 0.03, 0.085, 0.035, 0.075, 0.03, 0.05, 0.035)
    points = azimuths(len(peaks))
    base = [around(azimuth, 0.146, 0, 0.94) for azimuth in points]
    tips = [around(a, 0.14 + peak / 4, peak, 0.94) for a, peak in zip(points, peaks, strict=True)]
    iron = loft([base, tips, [point * 0.8 for point in base]], palette.RUSSET)
    return iron.turned(z=9).moved(y=0.066)


def nightcap(cloth: Colour, stripe: Colour) -> Mesh:
    spine = [(0, 0, 0), (0, 0.04, 0), (-0.01, 0.085, 0), (-0.07, 0.12, -0.01), (-0.16, 0.11, 0)]
    spine += [(-0.22, 0.04, 0.01), (-0.235, -0.05, 0.02)]
    cap = tube(spine, [0.155, 0.145, 0.11, 0.07, 0.05, 0.034, 0.01], [cloth, stripe] * 3, 8)
    bobble = ball(0.038, cloth, 5, 3).moved(*spine[-1])
    return (cap + bobble).scaled(x=-1).turned(x=-10).moved(y=0.052)


def mob_cap(linen: Colour, ribbon: Colour) -> Mesh:
    frill = [
        around(a, 0.215 - 0.035 * (i % 2), -0.045 + 0.035 * (i % 2))
        for i, a in enumerate(azimuths(14))
    ]
    profile = ((0.012, 0.142), (0.04, 0.142), (0.085, 0.16), (0.145, 0.115), (0.175, 0))
    rings = [[around(a, radius, y) for a in azimuths(14)] for y, radius in profile]
    cap = loft([rings[0], frill, *rings], [linen, linen, ribbon, linen, linen, linen])
    return cap.washed(0.7).turned(x=-22).moved(0, 0.055, -0.02)


def knitted_cap(wool: Colour, cuff: Colour) -> Mesh:
    profile = [(0, 0.12), (0, 0.15), (0.04, 0.146), (0.095, 0.11), (0.125, 0)]
    cap = lathe(profile, [cuff, cuff, wool, wool], 10)
    return (cap + ball(0.036, cuff, 5, 3).moved(y=0.135)).turned(x=-18).moved(0, 0.045, -0.005)


def saucepan() -> Mesh:
    profile = [(0, 0.13), (-0.005, 0.185), (0.015, 0.168), (0.1, 0.158), (0.125, 0.125), (0.125, 0)]
    pan = lathe(
        profile,
        [palette.IRON, palette.STEEL, palette.RUSSET, palette.CHARCOAL, palette.CHARCOAL],
        10,
    )
    handle = tube(
        [(-0.15, 0.03, 0), (-0.3, 0.03, 0), (-0.34, 0.03, 0)], [0.018, 0.027, 0], palette.IRON, 4
    )
    return (pan + handle).turned(-2, 0, -9).moved(y=0.056)


def archers_cap(felt: Colour, brim: Colour) -> Mesh:
    """Pointed like a boat."""
    profile = [(0, 0.12), (0.05, 0.165), (0.035, 0.13), (0.1, 0.085), (0.14, 0)]
    cap = lathe(profile, [brim, brim, felt, felt], 6, 1.3)
    return cap.turned(-4, 22, 6).moved(y=0.07)


def slouch_hat(felt: Colour, band: Colour) -> Mesh:
    def brim(azimuth: float, reach: float) -> Vector:
        return around(azimuth, reach, (reach - 0.13) * (0.45 * cos(radians(azimuth * 2)) - 0.2))

    rings = [[brim(a, reach) for a in azimuths(10)] for reach in (0.12, 0.235, 0.13)]
    dome = lathe([(0, 0.138), (0.04, 0.13), (0.11, 0.1), (0.12, 0)], [band, felt, felt], 10)
    return (loft(rings, felt) + dome).turned(-14, 0, -6).moved(0, 0.075, -0.015)
