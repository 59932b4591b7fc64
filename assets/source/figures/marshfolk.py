"""The villagers who live off the fields and the water."""

from . import bodies, clothes, hair, hats, wares
from . import palette as p
from .bodies import Form
from .decals import decal, oval
from .heads import Face, head, on_shoulders
from .mesh import Mesh, joined


def farmer() -> Mesh:
    form = Form([(0.25, 0.155), (0.34, 0.155), (0.44, 0.135), (0.57, 0.135), (0.66, 0.06)], 0.85)
    face = Face(p.SUNBURNT_SKIN, p.OCHRE, frown=-0.1, smile=1.1, nose=0.9, blush=1, ears=0.5)
    right, left = (-0.28, 0.46, 0.13), (0.22, 0.35, 0.16)
    sleeves = (p.LINEN, face.skin, face.skin)
    girth = (0.054, 0.048, 0.036)
    tresses = hair.crop(p.STRAW) + hair.pigtails(p.STRAW, p.CRIMSON)
    return (
        bodies.legs(p.DENIM, p.LEATHER, p.DENIM).scaled(x=1.1)
        + bodies.trunk(form, [p.DENIM, p.DENIM, p.LINEN, p.CRIMSON])
        + clothes.panel(form, [(0.43, 40), (0.56, 32)], p.DENIM)
        + joined(bodies.arm(hand, *sleeves, girth=girth) for hand in (right, left))
        + wares.pitchfork(below=0.45).turned(z=9).moved(*right)
        + wares.pumpkin().moved(0.2, 0.45, 0.16)
        + on_shoulders(head(face) + tresses)
    )


def eel_catcher() -> Mesh:
    form = Form([(0.28, 0.135), (0.42, 0.125), (0.5, 0.12), (0.58, 0.12), (0.66, 0.05)], 0.85)
    face = Face(p.COPPER_SKIN, p.CHESTNUT, frown=-0.8, smile=1.3, nose=1.1, jowls=0.9, ears=1.4)
    right, left = (-0.22, 0.38, 0.09), (0.26, 0.55, 0.16)
    sleeves, girth = (p.PUMPKIN, face.skin, face.skin), (0.044, 0.036, 0.032)
    figure = (
        bodies.legs(p.CHARCOAL, p.CHARCOAL, p.MOSS, hip=0.42)
        + bodies.trunk(form, [p.CHARCOAL, p.PUMPKIN, p.PUMPKIN, p.PUMPKIN])
        + clothes.baldric(form, p.STRAW)
        + clothes.sash(form, 0.4, p.STRAW, width=0.025)
        + joined(bodies.arm(hand, *sleeves, shoulder=0.12, girth=girth) for hand in (right, left))
        + wares.eel().moved(*left)
        + wares.eel_trap().scaled(1.2, 1.2, 1.2).turned(z=55).moved(-0.14, 0.52, -0.19)
        + on_shoulders(
            head(face) + hair.mane(p.CHESTNUT, length=0.08) + hats.reed_hat(p.LINEN, p.EARTH)
        )
    )
    return figure.scaled(0.97, 0.97, 0.97)


def urchin() -> Mesh:
    form = Form([(0.22, 0.185), (0.4, 0.15), (0.57, 0.14), (0.66, 0.06)], 0.88)
    face = Face(
        p.PALE_SKIN, p.GINGER, frown=-0.5, eyes_open=1.15, smile=1.3, nose=0.75, blush=0.8, ears=1.4
    )
    smock = bodies.trunk(form, p.EARTH, pleats=0.05)
    patches = joined(
        decal(smock, oval(0.05, 0.05, 4), (0, y), colour, azimuth)
        for y, colour, azimuth in ((0.31, p.LINEN, -25), (0.42, p.TEAL, 165))
    )
    right, left = (-0.26, 0.42, 0.08), (0.27, 0.48, 0.17)
    body = (
        bodies.shoes(face.skin)
        + bodies.shanks(face.skin, 0.25, 0.045)
        + smock
        + patches
        + clothes.collar(p.CRIMSON, 0.14)
        + joined(bodies.arm(hand, p.EARTH, p.LINEN, face.skin) for hand in (right, left))
        + wares.frog().scaled(1.2, 1.3, 1.2).moved(0.33, 0.51, 0.2)
    )
    mop = hair.mane(p.GINGER, length=0.07) + hair.parted_fringe(p.GINGER).moved(y=-0.015)
    # A child's head is nearly full size, so it is shrunk less than the body.
    top = on_shoulders(head(face) + mop + hats.flat_cap(p.BLUE, p.NAVY), tilt=6)
    return body.scaled(0.72, 0.62, 0.72) + top.scaled(0.9, 0.9, 0.9).moved(y=-0.19)
