"""The people found by a fireside: at the homestead, and at the inn."""

from . import belongings, bodies, clothes, hair, hats
from . import palette as p
from .bodies import Form
from .heads import Face, head, on_shoulders
from .mesh import Mesh, joined


def aunt() -> Mesh:
    form = Form([(0.02, 0.2), (0.07, 0.2), (0.28, 0.17), (0.4, 0.11), (0.55, 0.135), (0.66, 0.055)])
    face = Face(p.FAIR_SKIN, p.SLATE, 1, eyes_open=0.75, smile=-0.5, nose=1.2, jowls=0.93, ears=0.5)

    def gingham(band: int, column: int) -> p.Colour:
        return (p.WHITE, p.PETAL, p.ROSE)[band % 2 + column % 2]

    apron = clothes.panel(form, [(0.1, 46), (0.17, 46), (0.24, 46), (0.31, 46), (0.4, 46)], gingham)
    right, left = (-0.24, 0.47, 0.13), (0.25, 0.41, 0.17)
    sleeves, girth = (p.DENIM, face.skin, face.skin), (0.05, 0.04, 0.034)
    locks = hair.parted_fringe(p.GREY) + hair.mane(p.GREY, length=0.07, top=0.03)
    figure = (
        bodies.trunk(form, [p.NAVY] + [p.DENIM] * 4, pleats=0.035)
        + apron
        + clothes.sash(form, 0.4, p.WHITE, width=0.026)
        + clothes.mantle(p.WINE, 0.175, hem=0.53, dags=0.04)
        + joined(bodies.arm(hand, *sleeves, girth=girth) for hand in (right, left))
        + belongings.porridge_spoon().turned(z=16).moved(*right)
        + belongings.honey_cake().moved(*left)
        + on_shoulders(head(face) + locks + hats.mob_cap(p.WHITE, p.WINE))
    )
    return figure.scaled(0.97, 0.94, 0.97)


def potboy() -> Mesh:
    form = Form([(0.24, 0.165), (0.4, 0.145), (0.57, 0.14), (0.66, 0.06)], 0.88)
    face = Face(p.BROWN_SKIN, p.INK, -0.9, eyes_open=1.15, smile=0.9, nose=0.8, ears=1.5)
    right, left = (-0.32, 0.47, 0.08), (0.33, 0.52, 0.16)
    body = (
        bodies.shoes(p.WOOD)
        + bodies.shanks(p.SLATE, 0.26, 0.055)
        + bodies.trunk(form, p.LEAF)
        # The apron is a grown man's.
        + clothes.panel(form, [(0.08, 58), (0.24, 58), (0.4, 52), (0.57, 32)], p.LINEN)
        + clothes.sash(form, 0.39, p.RUSSET, width=0.04)
        + joined(bodies.arm(hand, p.LEAF, p.LINEN, face.skin) for hand in (right, left))
        + belongings.bucket().scaled(1.2, 1.3, 1.2).moved(*right)
    )
    cowlick = hair.lock([(0, 0.12, -0.02), (-0.01, 0.2, -0.03), (-0.07, 0.23, 0)], 0.04, p.CHARCOAL)
    top = on_shoulders(head(face) + hair.crop(p.CHARCOAL, 54, 84, 115) + cowlick, turn=8, tilt=6)
    # A child's head is nearly full size, so it is shrunk less than the body.
    return (
        body.scaled(0.74, 0.68, 0.74)
        + top.scaled(0.9, 0.9, 0.9).moved(y=-0.15)
        + belongings.tankard_stack().moved(0.25, 0.35, 0.12)
    )


def bargeman() -> Mesh:
    """Wrapped in the blanket that everyone looks at."""
    heights = (0.24, 0.31, 0.38, 0.45, 0.52, 0.59)
    radii = (0.165, 0.175, 0.178, 0.175, 0.165, 0.145)
    form = Form([*zip(heights, radii, strict=True), (0.66, 0.06)], 0.88)
    face = Face(p.SALLOW_SKIN, p.RAVEN, -1.3, 1.4, 0.65, smile=-0.5, nose=1.5, blush=0.9)
    right, left = (-0.12, 0.47, 0.2), (0.25, 0.46, 0.15)
    whiskers = hair.beard(p.RAVEN, 0.18, fullness=1.15) + hair.moustache(p.RAVEN, 0.035)
    return (
        bodies.shoes(face.skin, stance=0.1)
        + bodies.shanks(p.SLATE, 0.26, 0.065, stance=0.095)
        + bodies.trunk(form, [p.NAVY, p.WHITE] * 3)
        + clothes.cloak(p.RUSSET, p.RUSSET, p.LINEN, hem=0.1, flare=0.26).scaled(x=1.15)
        + clothes.mantle(p.RUSSET, 0.24, hem=0.52)
        + clothes.mantle(p.LINEN, 0.24, hem=0.51, dags=0.02).moved(y=-0.025)
        + joined(bodies.arm(hand, p.NAVY, p.WHITE, face.skin, 0.15) for hand in (right, left))
        + belongings.fog_horn().moved(*left)
        + on_shoulders(head(face) + whiskers + hats.knitted_cap(p.NAVY, p.DENIM), tilt=6).moved(
            y=-0.025
        )
    )
