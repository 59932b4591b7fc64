"""Those who live alone, in the marsh and the forest."""

from . import belongings, bodies, clothes, hair, hats
from . import palette as p
from .bodies import Form
from .decals import star
from .heads import Face, head, on_shoulders
from .mesh import Mesh, joined
from .shapes import ball, box, hoop, lathe, plaque, rod


def hermit() -> Mesh:
    form = Form([(0.27, 0.16), (0.43, 0.1), (0.57, 0.11), (0.66, 0.05)], 0.85)
    # He has the skin and the nose of his brother, the ferryman.
    face = Face(p.TAN_SKIN, p.WHITE, -1, 1.6, eyes_open=1.05, smile=1.6, nose=1.45, jowls=0.92)
    right, left = (-0.24, 0.5, 0.08), (0.24, 0.5, 0.08)
    sleeves, girth = (p.MOSS, face.skin, face.skin), (0.04, 0.032, 0.028)
    whiskers = hair.beard(p.GREY, 0.38, fullness=0.85).moved(y=-0.02) + hair.mane(p.GREY, 0.13)
    man = (
        bodies.shoes(face.skin, stance=0.13).scaled(0.9, 0.8, 0.8)
        + bodies.shanks(face.skin, 0.3, 0.034, stance=0.11)
        + bodies.trunk(form, p.MOSS, pleats=0.07, sides=10)
        + clothes.mantle(p.STRAW, 0.18, hem=0.49, dags=0.07)
        + joined(bodies.arm(hand, *sleeves, shoulder=0.11, girth=girth) for hand in (right, left))
        + on_shoulders(head(face) + whiskers + belongings.nesting_coot().moved(y=0.095))
    )
    stilt = rod((0.15, 0.008, 0.02), (0.215, 0.66, 0.07), 0.02, p.WOOD, 4)
    step = box(0.13, 0.028, 0.07, p.DARK_LEATHER).moved(0.125, 0.186, 0.025)
    # Shrunk to make room in the frame for the stilts.
    return man.scaled(0.86, 0.71, 0.86).moved(y=0.2) + (stilt + step).paired()


def collier() -> Mesh:
    form = Form([(0.15, 0.2), (0.2, 0.19), (0.38, 0.13), (0.54, 0.15), (0.66, 0.06)], 0.85)
    face = Face(p.RUDDY_SKIN, p.INK, frown=0.3, smile=1.1, nose=0.9, blush=0, ears=0.5)
    sooty = head(face)
    for smudge in ((0.075, -0.04, 0.114), (-0.126, -0.04, 0.066), (-0.06, -0.085, 0.095)):
        sooty = sooty.glazed(p.INK, smudge, 0.055, 1)
    sooty = sooty.glazed(p.INK, (0, -0.03, 0.16), 0.03, 1)
    right, left = (-0.25, 0.48, 0.13), (0.26, 0.42, 0.12)
    sleeves, girth = (p.GREY, face.skin, p.SLATE), (0.056, 0.046, 0.038)
    locks = hair.mane(p.GINGER, length=0.17) + hair.parted_fringe(p.GINGER).moved(y=-0.012)
    figure = (
        bodies.shoes(p.DARK_LEATHER, stance=0.095)
        + bodies.shanks(p.CHARCOAL, 0.17, 0.055, stance=0.09)
        + bodies.trunk(form, [p.CHARCOAL, p.SLATE, p.GREY, p.GREY], pleats=0.04)
        + clothes.panel(form, [(0.17, 42), (0.38, 44), (0.54, 30)], p.DARK_LEATHER)
        + clothes.mantle(p.CHARCOAL, 0.18, hem=0.54, dags=0.04)
        + clothes.sash(form, 0.38, p.EMBER, width=0.03)
        + joined(bodies.arm(hand, *sleeves, girth=girth) for hand in (right, left))
        + belongings.charcoal_rake(below=0.47).turned(y=-35, z=13).moved(*right)
        + belongings.coal_scuttle().moved(*left)
        + on_shoulders(sooty + locks + hats.slouch_hat(p.CHARCOAL, p.EMBER))
    )
    return figure.scaled(0.97, 0.97, 0.97)


def hangman() -> Mesh:
    """No figure may be taller than the frame, so a small head on a broad body makes him huge."""
    form = Form([(0.15, 0.235), (0.32, 0.265), (0.5, 0.26), (0.64, 0.22), (0.72, 0.08)], 0.8)
    face = Face(p.RUDDY_SKIN, p.GREY, -1.2, 1.4, 0.7, smile=1, nose=1.4, blush=0.9, jowls=1.14)
    right, left = (-0.3, 0.33, 0.14), (0.22, 0.28, 0.27)
    sleeves, girth = (p.LINEN, face.skin, face.skin), (0.07, 0.075, 0.055)
    arms = joined(bodies.arm(hand, *sleeves, shoulder=0.24, girth=girth) for hand in (right, left))
    # The old hood, rolled up off his face and worn with a daisy.
    profile = [(0, 0.13), (0.005, 0.168), (0.05, 0.16), (0.055, 0.135), (0.13, 0.095), (0.2, 0)]
    hood = lathe(profile, p.CHARCOAL, 8)
    layers = [(-0.01, 0), (0, 1), (0.008, 0.35), (0.02, 0)]
    bloom = plaque(star(0.06, 6), layers, [p.WHITE, p.WHITE, p.GOLD])
    daisy = bloom.washed(0.2).moved(0, 0.045, 0.175).turned(y=-35)
    top = head(face) + (hood + daisy).turned(x=-14).moved(y=0.06)
    noose = hoop(0.04, 0.013, p.STRAW, 6).turned(x=90).moved(*form.at(-22, 0.2, 0.03))
    bees = joined(
        belongings.bee().turned(z=tilt).moved(*at)
        for at, tilt in (((0.3, 0.82, 0.1), 20), ((-0.29, 0.85, 0.1), -25))
    )
    return (
        bodies.shoes(p.DARK_LEATHER, stance=0.1).scaled(1.3, 1.2, 1.3)
        + bodies.shanks(p.SLATE, 0.17, 0.085, stance=0.125)
        + bodies.trunk(form, p.FOREST)
        + clothes.panel(form, [(0.15, 14), (0.32, 10), (0.5, 12), (0.64, 22)], p.LINEN)
        + clothes.mantle(p.CHARCOAL, 0.235, hem=0.52, dags=0.05).moved(y=0.06)
        + clothes.sash(form, 0.28, p.STRAW, width=0.026)
        + noose
        + arms.moved(y=0.02)
        + ball(0.105, p.LINEN, 8).moved(0.235, 0.575).paired()
        + belongings.skep().turned(y=-10).moved(0.2, 0.335, 0.2)
        + bees
        + on_shoulders(top.scaled(0.82, 0.82, 0.82), tilt=-6).moved(0, -0.005, 0.05)
    )
