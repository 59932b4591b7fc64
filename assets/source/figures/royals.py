"""The court. Like the party, they keep their hands free for equipment."""

from . import bodies, clothes, hair, hats
from . import palette as p
from .bodies import Form
from .decals import decal, oval
from .heads import Face, head, on_shoulders
from .mesh import Mesh, joined
from .shapes import azimuths


def king() -> Mesh:
    form = Form(
        [(0.03, 0.2), (0.08, 0.195), (0.3, 0.165), (0.42, 0.155), (0.58, 0.14), (0.66, 0.06)], 0.88
    )
    fur = clothes.mantle(p.WHITE, 0.21, hem=0.53)
    ermine_tails = joined(
        decal(fur, oval(0.012, 0.026, 4), (0, 0.585), p.INK, azimuth) for azimuth in azimuths(10)
    )
    face = Face(p.RUDDY_SKIN, p.CHESTNUT, frown=0.3, brow_weight=1.4, eyes_open=0.85, nose=1.25)
    whiskers = hair.beard(p.CHESTNUT, 0.23, fullness=1.2) + hair.moustache(p.CHESTNUT, -0.025)
    locks = hair.mane(p.CHESTNUT, length=0.13, top=0.06)
    crown = hats.crown(p.CRIMSON, p.BLUE)
    return (
        bodies.shoes(p.DARK_LEATHER, stance=0.07, forward=0.11)
        + bodies.trunk(form, [p.GOLD] + [p.CRIMSON] * 4)
        + clothes.panel(form, [(0.03, 24), (0.3, 16), (0.42, 14), (0.56, 14)], p.GOLD)
        + clothes.belt(form, 0.35, p.DARK_LEATHER)
        + bodies.ready_arms(p.CRIMSON, p.WHITE, face.skin, girth=(0.05, 0.052, 0.066))
        + clothes.cloak(p.CRIMSON, p.WINE, p.WHITE, hem=0.005, flare=0.3)
        + fur
        + ermine_tails
        + on_shoulders(head(face) + whiskers + (locks + crown).as_headwear())
    )


def princess() -> Mesh:
    skirt = [(0, 0.255), (0.045, 0.255), (0.2, 0.22), (0.34, 0.155), (0.42, 0.085)]
    form = Form([*skirt, (0.55, 0.112), (0.6, 0.1), (0.67, 0.04)], 0.9)
    face = Face(
        p.BROWN_SKIN,
        p.RAVEN,
        frown=-0.2,
        brow_weight=0.7,
        eyes_open=1.1,
        nose=0.75,
        ears=0.5,
        smile=0.9,
    )
    plait = [(0, -0.09, -0.15), (0, -0.18, -0.15), (0, -0.26, -0.14), (0, -0.32, -0.13)]
    braid = hair.braid([*plait, (0, -0.43, -0.17)], p.RAVEN, p.GOLD).turned(x=12)
    tresses = hair.ringlets(p.RAVEN) + braid
    coiffure = (
        hair.crop(p.RAVEN, temple=112, nape=140) + hair.parted_fringe(p.RAVEN) + hats.tiara(p.ICE)
    )
    return (
        bodies.trunk(form, [p.PETAL] + [p.ROSE] * 4 + [p.GOLD, face.skin], pleats=0.045, sides=16)
        + clothes.panel(form, [(0.03, 36), (0.2, 28), (0.34, 18), (0.42, 8)], p.PETAL)
        + clothes.sash(form, 0.425, p.GOLD, width=0.03)
        + bodies.ready_arms(p.ROSE, p.PETAL, face.skin, girth=(0.036, 0.032, 0.052))
        + clothes.puffed_shoulders(lambda _, column: (p.ROSE, p.PETAL)[column % 2], 0.14)
        + on_shoulders(head(face) + tresses + coiffure.as_headwear(), tilt=4)
    )
