"""Heads that are not human, each about its own centre."""

from . import palette as p
from .decals import decal, oval
from .hair import lock
from .heads import Face, head
from .mesh import Mesh, joined
from .palette import Colour
from .shapes import ball, blade, hoop, lathe, spike, tube


def goblin() -> Mesh:
    face = Face(
        p.GOBLIN,
        p.FOREST,
        frown=1.8,
        brow_weight=1.6,
        eyes_open=0.9,
        smile=0,
        nose=0.3,
        blush=0,
        jowls=1.08,
        ears=0.3,
        whites=p.WAX,
        pupils=0.45,
    )
    bare = head(face)
    outline = [(-0.08, -0.04), (0.02, -0.055), (0.17, 0.08), (-0.02, 0.055), (-0.08, 0.03)]
    ear = blade(outline, 0.035, p.BLUSH, p.GOBLIN).turned(x=-15, y=12).moved(0.205, 0, -0.01)
    nose = lock([(0, -0.01, 0.11), (0, -0.018, 0.17), (0, -0.03, 0.23)], 0.03, p.GOBLIN)
    grin = [(-0.085, 0.024), (-0.045, -0.022), (0.045, -0.022), (0.085, 0.024), (0, 0.012)]
    tusk = spike((0.048, -0.098, 0.122), (0.066, -0.035, 0.155), 0.019, p.WHITE).washed(0.2)
    return bare + nose + decal(bare, grin, (0, -0.074), p.MOUTH) + (ear.washed(0.6) + tusk).paired()


def death() -> Mesh:
    profile = [
        (-0.085, 0),
        (-0.085, 0.09),
        (-0.05, 0.135),
        (0.02, 0.15),
        (0.08, 0.128),
        (0.12, 0.07),
        (0.13, 0),
    ]
    bone = lathe(profile, p.BONE, 10, 0.92)
    hollow = [(-0.04, 0.012), (-0.03, -0.026), (0.01, -0.036), (0.04, -0.012), (0.04, 0.04)]
    socket = decal(bone, hollow, (0.06, 0.005), p.INK)
    spark = decal(socket, oval(0.014, 0.02, 4), (0.06, 0), p.ICE).washed(0)
    nose = decal(bone, [(-0.018, -0.012), (0.018, -0.012), (0, 0.022)], (0, -0.048), p.INK)
    jaw = lathe(
        [(-0.18, 0), (-0.178, 0.06), (-0.145, 0.09), (-0.14, 0.07), (-0.08, 0.075)],
        [p.BONE] * 3 + [p.INK],
        7,
    )
    teeth = joined(
        spike((0, -0.07, 0.08), (0, -0.135, 0.094), 0.021, p.BONE).turned(y=a)
        for a in (-33, -11, 11, 33)
    )
    return (bone + (jaw + teeth).moved(z=0.035)).washed(0.55) + (socket + spark).paired() + nose


def bull(hide: Colour) -> Mesh:
    skull = ball(0.14, hide, 10, 6)
    muzzle = ball(0.09, p.SALLOW_SKIN, 8).scaled(1.1, 0.72, 1).moved(0, -0.07, 0.12)
    nostril = decal(
        muzzle, [(-0.018, -0.012), (0.012, -0.008), (0.02, 0.014)], (0.04, -0.054), p.INK
    )
    ring = hoop(0.036, 0.011, p.GOLD, 6).turned(x=70).moved(0, -0.11, 0.212).washed(0.2)
    path = [
        (0.08, 0.06, 0),
        (0.19, 0.05, 0.01),
        (0.27, 0.08, 0.04),
        (0.29, 0.13, 0.07),
        (0.255, 0.18, 0.09),
    ]
    horn = tube(path, [0.05, 0.048, 0.038, 0.026, 0], [p.BONE] * 3 + [p.CHARCOAL], 5)
    ear = spike((0.1, -0.005, 0), (0.22, -0.03, 0), 0.042, hide)
    return (skull + muzzle + ring + (nostril + horn + ear).paired()).washed(0.7) + _glare(
        skull, p.WAX, p.INK
    )


def snarling(hide: Colour, jaw: Colour, eyes: Colour, brows: Colour, snout: float) -> Mesh:
    """A long head with its mouth open. `snout` is how far forward the nose is."""
    skull = ball(0.135, hide, 10, 6)
    path = [(0, -0.03, 0.04), (0, -0.035, 0.14), (0, -0.025, snout), (0, -0.025, snout + 0.025)]
    upper = tube(path, [0.105, 0.082, 0.076, 0], hide, 6, 0.62)
    fangs = joined(
        spike((0.052, -0.04, z), (0.056, -0.115, z + 0.01), 0.019, p.WHITE, 3)
        for z in (snout - 0.012, snout - 0.07)
    )
    tongue = ball(0.05, p.CRIMSON, 5, 3).scaled(1, 0.4, 1.7).moved(0, -0.008, snout - 0.09)
    tusk = spike((0.036, -0.02, snout - 0.02), (0.04, 0.045, snout - 0.01), 0.016, p.WHITE, 3)
    lower = tube(path, [0.09, 0.07, 0.06, 0], jaw, 6, 0.4) + tongue + tusk.paired().washed(0.2)
    gape = lower.turned(x=26).moved(0, -0.035, 0.02)
    return (
        (skull + upper + gape).washed(0.7) + fangs.paired().washed(0.2) + _glare(skull, eyes, brows)
    )


def _glare(skull: Mesh, iris: Colour, brows: Colour) -> Mesh:
    slant = [(-0.03, -0.014), (0.006, -0.022), (0.032, -0.004), (0.034, 0.028)]
    eye = decal(skull, slant, (0, 0.036), iris, azimuth=30)
    slit = decal(skull + eye, oval(0.008, 0.014, 4), (0.004, 0.031), p.INK, azimuth=30)
    brow = tube(
        [(0.018, 0.036, 0.125), (0.07, 0.07, 0.1), (0.125, 0.095, 0.05)],
        [0.012, 0.019, 0],
        brows,
        4,
    )
    return ((eye + slit).washed(0) + brow).paired()


def mild_death() -> Mesh:
    """Round sockets and two teeth, so that nobody takes him for a foe."""
    profile = [(-0.15, 0), (-0.145, 0.075), (-0.08, 0.105), (-0.045, 0.142), (0.03, 0.148)]
    bone = lathe([*profile, (0.09, 0.115), (0.125, 0)], p.BONE, 10, 0.92)
    socket = decal(bone, oval(0.04, 0.042), (0.058, -0.002), p.INK)
    spark = decal(socket, oval(0.016, 0.019, 6), (0.054, 0), p.WAX).washed(0)
    nose = decal(bone, [(-0.016, -0.012), (0.016, -0.012), (0, 0.018)], (0, -0.052), p.INK)
    grin = [(-0.06, 0.018), (-0.03, -0.022), (0.03, -0.022), (0.06, 0.018), (0, 0.01)]
    mouth = decal(bone, grin, (0, -0.1), p.INK)
    tooth = [(-0.009, -0.01), (0.009, -0.01), (0.009, 0.012), (-0.009, 0.012)]
    teeth = joined(decal(bone + mouth, tooth, (x, -0.092), p.WHITE) for x in (-0.014, 0.014))
    return bone.washed(0.45) + (socket + spark).paired() + nose + mouth + teeth
