"""Enemies on two legs. Their hands and heads are at the party's sockets, to take equipment."""

from . import bodies, clothes, hair, hats, props, skulls
from . import palette as p
from .bodies import Form
from .decals import decal, oval
from .heads import Face, head, on_shoulders
from .mesh import Mesh, joined
from .shapes import azimuths, ball, hoop, lathe, rod, spike, tube


def goblin() -> Mesh:
    form = Form([(0.27, 0.12), (0.33, 0.145), (0.42, 0.15), (0.56, 0.105), (0.66, 0.06)], 0.95)
    rags = Form([(0.19, 0.17), (0.33, 0.158)], 0.95)
    path = [(0.06, 0.3, 0), (0.17, 0.19, 0.06), (0.125, 0.03, -0.01)]
    claws = joined(
        spike((x, 0.025, 0.09), (x * 1.3 - 0.02, 0.005, 0.18), 0.02, p.BONE, 3)
        for x in (0.12, 0.165)
    )
    crest = joined(
        spike((0, 0.09, 0), (0, 0.205, -0.03), 0.055, p.EMBER).scaled(x=0.7).turned(x=angle)
        for angle in (40, 10, -20, -50)
    )
    return (
        (tube(path, [0.05, 0.04, 0.03], p.GOBLIN) + claws).paired()
        + bodies.shoes(p.GOBLIN, stance=0.125)
        + bodies.trunk(form, p.GOBLIN, sides=10).glazed(p.STRAW, (0, 0.42, 0.15), 0.16, 0.7)
        + bodies.trunk(rags, p.RUSSET, pleats=0.09)
        + clothes.belt(form, 0.33, p.DARK_LEATHER, p.BONE)
        + clothes.mantle(p.DARK_LEATHER, 0.175, hem=0.52, dags=0.06)
        + bodies.ready_arms(p.GOBLIN, p.LEATHER, p.GOBLIN, (0.036, 0.03, 0.046), shoulder=0.12)
        + on_shoulders(skulls.goblin() + crest.as_headwear()).moved(y=-0.02)
    )


def skeleton() -> Mesh:
    chest = lathe([(0.42, 0), (0.45, 0.085), (0.6, 0.11), (0.65, 0)], p.INK, 6, 0.8)
    ribs = joined(
        hoop(radius, 0.018, p.BONE).scaled(z=0.82).turned(x=8).moved(y=y)
        for y, radius in ((0.455, 0.092), (0.52, 0.118), (0.585, 0.122))
    )
    spine = rod((0, 0.33, -0.01), (0, 0.68, -0.01), 0.028, p.BONE)
    breastbone = rod((0, 0.49, 0.105), (0, 0.6, 0.1), 0.02, p.BONE, 4)
    hips = Form([(0.21, 0.15), (0.36, 0.095), (0.37, 0)])
    joints = [
        (0.06, 0.3, 0),
        (0.09, 0.21, 0.02),
        (0.1, 0.18, 0.03),
        (0.1, 0.14, 0.02),
        (0.1, 0.04, 0),
    ]
    leg = tube(joints, [0.028, 0.023, 0.044, 0.022, 0.03], p.BONE, 5)
    shroud = clothes.cloak(p.TEAL, p.NAVY, p.SLATE, hem=0.2, flare=0.22)
    candle = props.candle(0.08) + props.flame(p.ICE).scaled(1.2, 1.2, 1.2).moved(y=0.078)
    return (
        (chest + ribs + spine + breastbone + leg.paired()).washed(0.7)
        + bodies.shoes(p.BONE, stance=0.11).scaled(0.9, 0.7)
        + bodies.trunk(hips, p.TEAL, pleats=0.08, sides=10)
        + clothes.sash(hips, 0.33, p.LEATHER, width=0.03)
        + bodies.ready_arms(p.BONE, p.BONE, p.BONE, (0.03, 0.02, 0.028), shoulder=0.15)
        + clothes.pauldrons(p.IRON, p.RUSSET)
        + candle.turned(z=-12).moved(0.225, 0.63)
        + shroud
        + on_shoulders(skulls.death() + hats.barrow_crown().as_headwear())
    )


def minotaur() -> Mesh:
    hide = p.CHESTNUT
    form = Form([(0.28, 0.16), (0.38, 0.16), (0.55, 0.235), (0.68, 0.22), (0.78, 0.08)], 0.72)
    kilt = Form([(0.19, 0.245), (0.35, 0.18)], 0.8)
    path = [(0.07, 0.3, 0), (0.13, 0.17, 0.02), (0.145, 0.06, -0.01)]
    hoof = lathe([(0, 0), (0, 0.082), (0.075, 0.06), (0.08, 0)], p.CHARCOAL, 6, 1.15).moved(0.145)
    route = [(-50, 0.38), (-25, 0.45), (0, 0.52), (25, 0.6), (45, 0.68)]
    harness = clothes.strap(form, route, p.CHARCOAL).paired()
    boss = ball(0.045, p.GOLD, 6, 3).scaled(z=0.5).moved(*form.at(0, 0.51, 0.018))
    pauldrons = (
        clothes.pauldrons(p.IRON, p.GOLD).moved(y=-0.592).scaled(1.5, 1.4, 1.4).moved(y=0.635)
    )
    tail = hair.lock([(0, 0.3, -0.12), (0.03, 0.25, -0.24), (0.08, 0.1, -0.26)], 0.036, p.RAVEN)
    tuft = hair.lock(
        [(0, 0.84, 0.02), (0, 0.77, 0.15), (0, 0.66, 0.2), (0, 0.54, 0.2)], 0.07, p.RAVEN
    )
    mane = joined(tuft.turned(y=azimuth) for azimuth in (125, 152, 180, 208, 235))
    forelock = joined(
        hair.lock([(x / 2, 0.1, -0.03), (x, 0.135, 0.04), (x, 0.1, 0.11)], 0.04, p.RAVEN)
        for x in (-0.035, 0.035)
    )
    return (
        (tube(path, [0.07, 0.075, 0.052], hide) + hoof).paired()
        + harness
        + boss
        + pauldrons
        + bodies.trunk(form, hide, sides=10).glazed(p.WOOD, (0, 0.42, 0.14), 0.17, 1)
        + bodies.trunk(kilt, p.CRIMSON, pleats=0.05)
        + clothes.belt(kilt, 0.34, p.CHARCOAL)
        + bodies.ready_arms(hide, p.GOLD, hide, (0.085, 0.08, 0.066), shoulder=0.25)
        + tail
        + mane
        + on_shoulders(skulls.bull(p.LEATHER) + forelock.as_headwear()).moved(z=0.04)
    )


def skirmisher() -> Mesh:
    form = Form([(0.24, 0.165), (0.38, 0.125), (0.52, 0.145), (0.6, 0.135), (0.66, 0.06)])
    face = Face(p.TAN_SKIN, p.INK, frown=1.5, brow_weight=1.5, eyes_open=0.7, nose=0.5, blush=0)
    bare = head(face)
    patch = decal(bare, oval(0.038, 0.032), (0.06, -0.002), p.INK)
    mask = lathe(
        [(-0.15, 0.08), (-0.1, 0.145), (-0.045, 0.163), (-0.035, 0.14)], p.CRIMSON, 10, 0.96
    )
    mask += spike((0, -0.085, 0.11), (0, -0.23, 0.15), 0.075, p.CRIMSON)
    reeds = joined(
        spike(
            (0, 0.66, 0.09),
            (0, 0.45 + 0.05 * (index % 2), 0.27),
            0.06,
            (p.MOSS, p.STRAW)[index % 2],
        )
        .scaled(z=1.05)
        .turned(y=azimuth)
        for index, azimuth in enumerate(azimuths(16)[3:14])
    )
    bulrush = rod((0, 0, 0), (0, 0.42, 0), 0.01, p.STRAW, 3) + rod(
        (0, 0.28, 0), (0, 0.38, 0), 0.026, p.CHESTNUT
    )
    bulrushes = joined(bulrush.turned(z=angle).moved(-0.06, 0.5, -0.19) for angle in (22, 38))
    return (
        bodies.legs(p.FOREST, p.DARK_LEATHER, p.EARTH, stance=0.105)
        + bodies.trunk(form, p.DARK_LEATHER, pleats=0.05)
        + clothes.baldric(form, p.WOOD)
        + clothes.belt(form, 0.37, p.LEATHER, p.STEEL)
        + bodies.ready_arms(p.FOREST, p.LEATHER, face.skin)
        + reeds
        + bulrushes
        + on_shoulders(bare + patch + mask + hats.bandana(p.FOREST).as_headwear())
    )
