"""The villagers with something to sell."""

from . import bodies, clothes, hair, hats, wares
from . import palette as p
from .bodies import Form
from .heads import Face, head, on_shoulders
from .mesh import Mesh, joined
from .shapes import ball, hoop, lathe


def innkeeper() -> Mesh:
    skirt = [(0.04, 0.24), (0.09, 0.24), (0.28, 0.225), (0.39, 0.15)]
    form = Form([*skirt, (0.53, 0.18), (0.6, 0.145), (0.66, 0.06)], 0.9)
    face = Face(p.UMBER_SKIN, p.INK, frown=-0.3, smile=1.5, blush=0.5, jowls=1.08)
    right, left = (-0.2, 0.38, 0.09), (0.22, 0.54, 0.14)
    sleeves, girth = (p.WHITE, face.skin, face.skin), (0.068, 0.052, 0.04)
    bun = ball(0.088, p.RAVEN).moved(0, 0.17, -0.06) + hoop(0.075, 0.018, p.CRIMSON, 6).moved(
        0, 0.145, -0.05
    )
    earrings = ball(0.026, p.GOLD, 4, 2).moved(0.16, -0.07, 0.01).paired().washed(0)
    figure = (
        bodies.shoes(p.DARK_LEATHER, stance=0.07, forward=0.12)
        + bodies.trunk(
            form, [p.CRIMSON, p.OILSKIN, p.OILSKIN, p.FOREST, p.WHITE, face.skin], 0.045, 14
        )
        + clothes.panel(
            form, [(0.15, 32), (0.19, 32), (0.28, 32), (0.39, 34)], [p.CRIMSON, p.WHITE, p.WHITE]
        )
        + joined(bodies.arm(hand, *sleeves, shoulder=0.16, girth=girth) for hand in (right, left))
        + wares.tankard().scaled(1.15, 1.15, 1.15).moved(*left)
        + on_shoulders(head(face) + hair.crop(p.RAVEN) + bun + earrings, tilt=5)
    )
    return figure.scaled(0.96, 0.93, 0.96)


def smith() -> Mesh:
    form = Form([(0.24, 0.165), (0.36, 0.155), (0.53, 0.215), (0.62, 0.19), (0.69, 0.07)], 0.75)
    face = Face(p.BROWN_SKIN, p.INK, frown=0.7, brow_weight=1.7, eyes_open=0.7, nose=1.3)
    rows = [(0.13, 52), (0.24, 52), (0.36, 52), (0.53, 32), (0.62, 30)]
    right, left = (-0.3, 0.47, 0.13), (0.29, 0.42, 0.13)
    sleeves, girth = (face.skin, p.DARK_LEATHER, p.LEATHER), (0.085, 0.062, 0.062)
    whiskers = hair.beard(p.RAVEN, 0.2, fullness=1.2) + hair.moustache(p.RAVEN, 0.03)
    sweatband = lathe(
        [(0.066, 0.12), (0.068, 0.142), (0.1, 0.112), (0.1, 0.07)], p.CRIMSON, 12, 0.9
    )
    return (
        bodies.legs(p.SLATE, p.CHARCOAL, p.CHARCOAL, stance=0.105)
        + bodies.trunk(form, [p.SLATE, p.GREY, p.GREY, face.skin])
        + clothes.panel(form, rows, p.DARK_LEATHER)
        + clothes.belt(form, 0.35, p.WOOD, p.STEEL)
        + joined(bodies.arm(hand, *sleeves, shoulder=0.215, girth=girth) for hand in (right, left))
        + wares.sledge().turned(z=8).moved(*right)
        + wares.hot_horseshoe().turned(x=15, z=-12).moved(*left)
        + on_shoulders(head(face) + whiskers + sweatband)
    )


def pedlar() -> Mesh:
    form = Form([(0.17, 0.18), (0.21, 0.175), (0.38, 0.14), (0.56, 0.14), (0.66, 0.06)], 0.88)
    face = Face(p.OLIVE_SKIN, p.INK, frown=-0.5, eyes_open=0.8, smile=1.2, nose=1.4, ears=0.8)
    goatee = hair.lock([(0, -0.1, 0.08), (0, -0.14, 0.12), (0, -0.2, 0.17)], 0.036, p.INK)
    whiskers = goatee + hair.moustache(p.INK, droop=-0.04)
    right, left = (-0.13, 0.5, 0.15), (0.27, 0.46, 0.14)
    figure = (
        bodies.shoes(p.CRIMSON)
        + bodies.shanks(p.LINEN, 0.2, 0.055)
        + bodies.trunk(form, [p.GOLD] + [p.VIOLET] * 3)
        + clothes.sash(form, 0.37, p.PUMPKIN, width=0.06)
        + clothes.baldric(form, p.STRAW)
        + joined(bodies.arm(hand, p.VIOLET, p.GOLD, face.skin) for hand in (right, left))
        + wares.pedlars_pack()
        + on_shoulders(head(face) + whiskers + hats.turban(p.TEAL, p.WHITE))
    )
    return figure.moved(z=0.07).scaled(0.92, 0.92, 0.92)


def herbalist() -> Mesh:
    form = Form(
        [(0.02, 0.175), (0.07, 0.17), (0.3, 0.13), (0.42, 0.088), (0.56, 0.11), (0.66, 0.05)], 0.9
    )
    face = Face(
        p.GOLDEN_SKIN, p.CHARCOAL, -0.3, brow_weight=0.7, eyes_open=0.8, nose=0.75, ears=0.5
    )
    right, left = (-0.24, 0.48, 0.13), (0.22, 0.42, 0.11)
    sleeves, girth = (p.LINEN, p.LINEN, face.skin), (0.038, 0.034, 0.046)
    tresses = hair.crop(p.CHARCOAL, temple=100) + hair.mane(p.CHARCOAL, length=0.32, top=0.04)
    return (
        bodies.trunk(form, [p.LINEN] + [p.LEAF] * 2 + [p.FOREST] * 2, pleats=0.035)
        + clothes.sash(form, 0.41, p.LILAC, width=0.035)
        + joined(bodies.arm(hand, *sleeves, shoulder=0.115, girth=girth) for hand in (right, left))
        + wares.toadstool().turned(z=14).moved(*right)
        + wares.herb_basket().moved(*left)
        + on_shoulders(head(face) + tresses + hats.wreath(p.LEAF, p.PETAL), tilt=-5)
    )
