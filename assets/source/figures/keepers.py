"""The keepers of the lamp, living and dead."""

from . import belongings, bodies, clothes, hair, hats, props, skulls
from . import palette as p
from .bodies import Form
from .decals import decal, flame
from .heads import Face, head, on_shoulders
from .mesh import Mesh
from .shapes import ball, hoop


def isaude() -> Mesh:
    """She can join the party, so her hands are free and her lantern rides on her back."""
    form = Form([(0.02, 0.2), (0.08, 0.195), (0.38, 0.12), (0.56, 0.125), (0.66, 0.055)], 0.88)
    face = Face(p.GOLDEN_SKIN, p.IRON, 0.2, eyes_open=0.8, smile=0.7, nose=1.1, ears=0.5)
    scapular = clothes.panel(form, [(0.1, 28), (0.38, 32), (0.56, 30)], p.NAVY)
    knots = [(-0.13, -0.08, 0.02), (-0.125, -0.145, 0.07), (-0.11, -0.205, 0.11)]
    plait = hair.braid([*knots, (-0.1, -0.26, 0.14), (-0.09, -0.36, 0.18)], p.WHITE, p.CRIMSON)
    lens = hoop(0.042, 0.007, p.DARK_LEATHER).turned(x=90, y=14).moved(0.058, -0.002, 0.137)
    coiffure = hair.crop(p.WHITE, temple=108) + ball(0.062, p.WHITE, 6, 3).moved(0, 0.135, -0.09)
    return (
        bodies.trunk(form, [p.NAVY] + [p.OILSKIN] * 3, pleats=0.035)
        + scapular
        + decal(scapular, flame(0.058), (0, 0.24), p.FLAME)
        + clothes.sash(form, 0.38, p.LEATHER, width=0.028)
        + clothes.mantle(p.NAVY, 0.185, hem=0.52, dags=0.025)
        + bodies.ready_arms(p.OILSKIN, p.LINEN, face.skin, girth=(0.044, 0.046, 0.062))
        + belongings.lamp_crook().turned(y=-22, z=-17).moved(0.08, 0.53, -0.1)
        + on_shoulders(head(face) + lens.paired() + plait + coiffure.as_headwear())
    )


def aumery() -> Mesh:
    """Dressed for bed. The game puts a staff in his right hand."""
    form = Form([(0.11, 0.185), (0.36, 0.115), (0.56, 0.125), (0.66, 0.055)], 0.88)
    left = (0.24, 0.42, 0.15)
    sleeves, girth = (p.EARTH, p.NAVY, p.BONE), (0.044, 0.05, 0.072)
    cord = hair.lock([(0.05, 0.37, 0.125), (0.065, 0.28, 0.15), (0.06, 0.17, 0.17)], 0.022, p.LINEN)
    cap = hats.nightcap(p.WHITE, p.DENIM).as_headwear()
    return (
        bodies.shoes(p.CRIMSON, stance=0.075, forward=0.06).scaled(y=0.8)
        + bodies.shanks(p.BONE, 0.15, 0.028, stance=0.075)
        + bodies.trunk(form, p.EARTH, pleats=0.05)
        + clothes.sash(form, 0.37, p.LINEN, width=0.026)
        + cord
        + clothes.mantle(p.NAVY, 0.19, hem=0.52, dags=0.04).moved(y=-0.025)
        + bodies.arm(bodies.RIGHT_HAND, *sleeves, girth=girth)
        + bodies.arm(left, *sleeves, girth=girth)
        + props.chamberstick().scaled(1.2, 1.05, 1.2).moved(*left)
        + on_shoulders(skulls.mild_death() + cap, tilt=4).moved(y=-0.03)
    )
