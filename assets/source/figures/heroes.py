"""The party. Their hands are empty because the game puts equipment in them."""

from . import bodies, clothes, hair, hats, props
from . import palette as p
from .bodies import Form
from .decals import decal, flame, star
from .heads import Face, head, on_shoulders
from .mesh import Mesh, joined


def knight() -> Mesh:
    form = Form(
        [(0.2, 0.172), (0.235, 0.165), (0.38, 0.125), (0.52, 0.152), (0.6, 0.14), (0.66, 0.06)]
    )
    tabard = clothes.panel(
        form,
        [(0.16, 40), (0.2, 40), (0.38, 46), (0.52, 54), (0.6, 54), (0.65, 54)],
        [p.GOLD] + [p.BLUE] * 4,
    )
    cloak = clothes.cloak(p.BLUE, p.NAVY, p.GOLD, hem=0.1, flare=0.27)
    face = Face(p.FAIR_SKIN, p.CHESTNUT, frown=0.6, smile=0.6)
    return (
        bodies.legs(p.IRON, p.STEEL, p.STEEL)
        + bodies.trunk(form, p.IRON)
        + bodies.ready_arms(p.IRON, p.STEEL, p.LEATHER)
        + tabard
        + decal(tabard, flame(0.066), (0, 0.5), p.GOLD)
        + clothes.belt(form, 0.37, p.DARK_LEATHER)
        + clothes.collar(p.STEEL, 0.115)
        + clothes.pauldrons(p.STEEL, p.GOLD)
        + cloak
        + decal(cloak, flame(0.075), (0, 0.47), p.GOLD, azimuth=180)
        + on_shoulders(head(face) + (hair.crop(p.BLOND) + hair.quiff(p.BLOND)).as_headwear())
    )


def wizard() -> Mesh:
    form = Form(
        [(0.015, 0.215), (0.06, 0.205), (0.22, 0.16), (0.38, 0.125), (0.56, 0.14), (0.66, 0.06)],
        0.88,
    )
    robe = bodies.trunk(form, [p.GOLD] + [p.VIOLET] * 4, pleats=0.035, sides=14)
    stars = joined(
        decal(robe, star(0.04), (0, y), p.GOLD, azimuth)
        for azimuth, y in (
            (0, 0.14),
            (51, 0.24),
            (103, 0.14),
            (154, 0.23),
            (206, 0.14),
            (257, 0.24),
            (309, 0.22),
        )
    )
    face = Face(p.RUDDY_SKIN, p.WHITE, frown=0.4, brow_weight=1.7, eyes_open=0.8, nose=1.35)
    whiskers = hair.beard(p.WHITE, length=0.37) + hair.moustache(p.WHITE, droop=0.05)
    locks = hair.mane(p.WHITE, length=0.22, top=0)
    hat = hats.wizard_hat(p.VIOLET, p.GOLD)
    return (
        bodies.shoes(p.DARK_LEATHER, stance=0.06, forward=0.095)
        + robe
        + stars
        + bodies.ready_arms(p.VIOLET, p.GOLD, face.skin, girth=(0.048, 0.054, 0.08))
        + clothes.sash(form, 0.37, p.PLUM)
        + props.scroll(p.CRIMSON).turned(z=62).moved(0, 0.41, -0.16)
        + on_shoulders(head(face) + whiskers + (locks + hat).as_headwear())
    )


def rogue() -> Mesh:
    form = Form([(0.26, 0.15), (0.38, 0.105), (0.52, 0.13), (0.6, 0.125), (0.66, 0.06)])
    face = Face(
        p.TAN_SKIN, p.INK, frown=1, eyes_open=0.75, smile=0.8, nose=0.9, blush=0.2, ears=0.5
    )
    forelock = hair.lock(
        [(-0.07, 0.1, 0.07), (-0.01, 0.103, 0.115), (0.06, 0.085, 0.125), (0.125, 0.03, 0.11)],
        0.036,
        p.WHITE,
    )
    hood = hats.hood(p.WINE, p.CRIMSON) + forelock
    dagger = props.sheathed_dagger()
    return (
        bodies.legs(p.CHARCOAL, p.LEATHER, p.WOOD, hip=0.33, stance=0.095)
        + bodies.trunk(form, p.SLATE, pleats=0.04)
        + bodies.ready_arms(p.LINEN, p.DARK_LEATHER, face.skin, girth=(0.046, 0.042, 0.05))
        + clothes.baldric(form, p.WOOD)
        + clothes.sash(form, 0.37, p.LEATHER, width=0.055)
        + clothes.mantle(p.WINE, 0.2, hem=0.51, dags=0.05)
        + props.purse(p.GOLD).moved(*form.at(48, 0.35, 0.05))
        + dagger.turned(x=8, z=-22).moved(-0.045, 0.41, 0.135)
        + dagger.turned(x=8, z=58).moved(-0.11, 0.43, -0.125).paired()
        + on_shoulders(head(face) + hood.as_headwear(), turn=-8)
    )
