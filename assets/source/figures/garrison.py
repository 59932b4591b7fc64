"""Highmarl's guards, in the king's crimson. The game puts a weapon in each one's right hand."""

from . import belongings, bodies, clothes, hair, hats
from . import palette as p
from .bodies import Form
from .decals import decal
from .heads import Face, head, on_shoulders
from .mesh import Mesh


def gaoler() -> Mesh:
    """He has been holding his prisoner's wool."""
    paunch = [(0.16, 0.2), (0.2, 0.215), (0.33, 0.24), (0.5, 0.205)]
    form = Form([*paunch, (0.6, 0.16), (0.66, 0.06)], 0.9)
    face = Face(p.SUNBURNT_SKIN, p.GREY, 0.9, 1.8, eyes_open=0.6, smile=-1, nose=1.6, jowls=1.14)
    coat = bodies.trunk(form, [p.GOLD] + [p.WINE] * 4)
    left = (0.275, 0.47, 0.155)
    sleeves, girth = (p.IRON, p.WINE, face.skin), (0.062, 0.056, 0.056)
    walrus = hair.moustache(p.WHITE, 0.04).moved(y=0.06).scaled(1.45, 1.6, 1.04).moved(y=-0.066)
    fringe = hair.mane(p.WHITE, length=0.08, top=0.03).scaled(1.16, 1, 1.05).as_headwear()
    return (
        bodies.legs(p.CHARCOAL, p.DARK_LEATHER, p.LINEN, hip=0.22, stance=0.11)
        + coat
        + _crown_badge(coat, 0.44)
        + clothes.belt(form, 0.29, p.DARK_LEATHER)
        + clothes.collar(p.IRON, 0.16)
        + bodies.arm(bodies.RIGHT_HAND, *sleeves, shoulder=0.18, girth=girth)
        + bodies.arm(left, *sleeves, shoulder=0.18, girth=girth)
        + belongings.key_ring().moved(*left)
        + belongings.knitting().moved(*form.at(-42, 0.25, 0.07))
        + on_shoulders(head(face) + walrus + fringe)
    )


def gate_guard() -> Mesh:
    form = Form([(0.24, 0.16), (0.38, 0.11), (0.56, 0.12), (0.66, 0.05)], 0.85)
    face = Face(
        p.FAIR_SKIN, p.OCHRE, -1.2, eyes_open=1.15, smile=-0.3, blush=1, jowls=0.9, ears=1.7
    )
    rows = [(0.2, 42), (0.24, 42), (0.38, 52), (0.56, 56), (0.64, 56)]
    tabard = clothes.panel(form, rows, [p.GOLD] + [p.CRIMSON] * 3)
    headwear = hair.mane(p.BLOND, length=0.07).moved(z=-0.02) + hats.saucepan()
    return (
        bodies.legs(p.GOLD, p.DARK_LEATHER, p.LEATHER, hip=0.3, stance=0.075)
        + bodies.trunk(form, p.IRON)
        + tabard
        + _crown_badge(tabard, 0.49)
        + clothes.belt(form, 0.36, p.DARK_LEATHER, p.STEEL)
        + bodies.ready_arms(p.IRON, p.CRIMSON, face.skin, (0.04, 0.034, 0.05), shoulder=0.12)
        + belongings.pennant().turned(y=-15, z=-24).moved(0.065, 0.48, -0.09)
        + on_shoulders(head(face) + headwear.as_headwear()).moved(y=-0.025)
    )


def yard_guard() -> Mesh:
    form = Form([(0.25, 0.16), (0.28, 0.152), (0.38, 0.115), (0.54, 0.135), (0.66, 0.06)], 0.85)
    face = Face(p.UMBER_SKIN, p.INK, frown=0.3, eyes_open=0.7, smile=-0.2, nose=0.9, ears=0.6)
    tunic = bodies.trunk(form, [p.GOLD] + [p.CRIMSON] * 3)
    headwear = hair.mane(p.RAVEN, length=0.15, top=0.08) + hats.archers_cap(p.TEAL, p.GOLD)
    return (
        bodies.legs(p.SLATE, p.LEATHER, p.WOOD, hip=0.32, stance=0.1)
        + tunic
        + _crown_badge(tunic, 0.465)
        + clothes.sash(form, 0.36, p.DARK_LEATHER)
        + clothes.mantle(p.TEAL, 0.185, hem=0.535, dags=0.035)
        + bodies.ready_arms(p.LINEN, p.LEATHER, face.skin, girth=(0.046, 0.04, 0.048))
        + belongings.last_arrow().turned(z=-40).moved(0.135, 0.575, -0.115)
        + on_shoulders(head(face) + headwear.as_headwear(), turn=-6).moved(y=-0.015)
    )


def _crown_badge(cloth: Mesh, y: float) -> Mesh:
    right = [(0.042, -0.035), (0.06, 0.035), (0.024, 0.006)]
    outline = [*right, (0, 0.048), *((-x, height) for x, height in reversed(right))]
    return decal(cloth, outline, (0, y), p.GOLD)
