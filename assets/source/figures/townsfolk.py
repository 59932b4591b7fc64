"""The villagers who keep the lights, the crossing and the peace."""

from . import bodies, clothes, hair, hats, helmets, props, wares
from . import palette as p
from .bodies import Form
from .decals import decal, flame, oval
from .heads import HEAD_HEIGHT, Face, head, on_shoulders
from .mesh import Mesh, joined


def chandler() -> Mesh:
    skirt = [(0.035, 0.235), (0.08, 0.235), (0.27, 0.215), (0.39, 0.165)]
    form = Form([*skirt, (0.5, 0.185), (0.6, 0.145), (0.66, 0.06)], 0.88)
    face = Face(p.RUDDY_SKIN, p.GREY, frown=-0.5, eyes_open=0.75, smile=1, blush=0.9, jowls=1.07)
    apron = clothes.panel(
        form, [(0.12, 48), (0.27, 46), (0.39, 42), (0.5, 30), (0.58, 30)], p.LINEN
    )
    pocket = [(-0.06, 0.035), (-0.045, -0.035), (0.045, -0.035), (0.06, 0.035)]
    right, left = (-0.195, 0.44, 0.185), (0.245, 0.45, 0.14)
    sleeves = (p.RUSSET, p.LINEN, face.skin)
    return (
        bodies.shoes(p.DARK_LEATHER, stance=0.07, forward=0.11)
        + bodies.trunk(form, [p.WINE] + [p.RUSSET] * 5, pleats=0.04, sides=14)
        + apron
        + decal(apron, pocket, (0, 0.25), p.TEAL)
        + clothes.mantle(p.WINE, 0.225, hem=0.54, dags=0.025)
        + clothes.sash(form, 0.39, p.LINEN, width=0.03)
        + clothes.bow(p.LINEN).moved(*form.at(180, 0.39, 0.04))
        + joined(bodies.arm(hand, *sleeves, shoulder=0.145) for hand in (right, left))
        + props.candle_bundle().turned(z=9).moved(*right)
        + props.chamberstick().moved(*left)
        + on_shoulders(head(face) + hair.parted_fringe(p.GREY) + hats.headscarf(p.TEAL, p.LINEN))
    )


def ferryman() -> Mesh:
    form = Form([(0.27, 0.135), (0.43, 0.092), (0.57, 0.105), (0.66, 0.05)], 0.85)
    face = Face(p.TAN_SKIN, p.GREY, -0.4, brow_weight=1.3, eyes_open=0.65, nose=1.45, jowls=0.92)
    coat = bodies.trunk(form, p.TEAL, pleats=0.04)
    toggles = joined(decal(coat, oval(0.024, 0.011, 4), (0, y), p.LINEN) for y in (0.48, 0.53))
    right, left = (-0.235, 0.53, 0.13), (0.23, 0.42, 0.1)
    sleeves, girth = (p.TEAL, p.OILSKIN, face.skin), (0.038, 0.034, 0.044)
    whiskers = hair.moustache(p.GREY, droop=0.075) + hair.mane(p.GREY, length=0.1, top=0.05)
    gaunt = (head(face) + whiskers).scaled(0.88, 1.04, 0.95)
    return (
        bodies.legs(p.SLATE, p.DARK_LEATHER, p.LEATHER, hip=0.36, stance=0.09).scaled(x=0.8)
        + coat
        + toggles
        + clothes.sash(form, 0.42, p.WOOD, width=0.024)
        + clothes.mantle(p.TEAL, 0.15, hem=0.565)
        + joined(bodies.arm(hand, *sleeves, shoulder=0.11, girth=girth) for hand in (right, left))
        + props.punt_pole(below=0.53, above=0.435).turned(x=3, z=7).moved(*right)
        + props.lantern().moved(*left)
        + on_shoulders(gaunt + hats.sou_wester(p.OILSKIN, p.OCHRE))
    )


def reeve() -> Mesh:
    paunch = [(0.15, 0.185), (0.19, 0.195), (0.3, 0.22), (0.41, 0.215), (0.52, 0.18)]
    form = Form([*paunch, (0.6, 0.14), (0.66, 0.06)], 0.95)
    face = Face(
        p.FAIR_SKIN, p.GINGER, 0.9, eyes_open=0.7, smile=-1, nose=1.2, blush=0.8, jowls=1.12
    )
    rows = [(0.19, 30), (0.3, 32), (0.41, 30), (0.52, 26), (0.6, 24)]
    waistcoat = clothes.panel(form, rows, p.WINE)
    right, left = (-0.235, 0.36, 0.1), (0.215, 0.39, 0.185)
    sleeves = (p.CHARCOAL, p.WHITE, face.skin)
    whiskers = hair.mutton_chops(p.GINGER) + hair.mane(p.GINGER, length=0.09, top=0.08)
    return (
        bodies.legs(p.WHITE, p.CHARCOAL, p.WHITE, hip=0.22)
        + bodies.trunk(form, [p.GOLD] + [p.CHARCOAL] * 5)
        + waistcoat
        + clothes.belt(form, 0.3, p.DARK_LEATHER)
        + clothes.ruff(p.WHITE)
        + clothes.chain_of_office(form)
        + joined(bodies.arm(hand, *sleeves, shoulder=0.16) for hand in (right, left))
        + props.book(p.CRIMSON, 0.15, 0.21).turned(-10, 28, -10).moved(0.215, 0.5, 0.155)
        + on_shoulders(head(face) + whiskers + hats.plumed_cap(p.WINE, p.WHITE), turn=-6)
    )


def priest() -> Mesh:
    form = Form([(0.01, 0.19), (0.06, 0.185), (0.38, 0.125), (0.56, 0.125), (0.66, 0.055)], 0.9)
    face = Face(p.DARK_SKIN, p.WHITE, -0.7, brow_weight=1.4, eyes_open=0.7, smile=0.8, jowls=0.95)
    stole = clothes.panel(
        form, [(0.08, 24), (0.13, 24), (0.38, 30), (0.58, 30)], [p.GOLD, p.NAVY, p.NAVY]
    )
    right, left = (-0.23, 0.5, 0.13), (0.16, 0.47, 0.17)
    sleeves, girth = (p.WHITE, p.GOLD, face.skin), (0.044, 0.052, 0.076)
    locks = hair.mane(p.GREY, length=0.06, top=0.06)
    figure = (
        bodies.shoes(p.NAVY, stance=0.06, forward=0.09)
        + bodies.trunk(form, [p.GOLD] + [p.WHITE] * 3, pleats=0.035, sides=14)
        + stole
        + decal(stole, flame(0.055), (0, 0.25), p.GOLD)
        + clothes.mantle(p.NAVY, 0.19, hem=0.53)
        + joined(bodies.arm(hand, *sleeves, shoulder=0.12, girth=girth) for hand in (right, left))
        + wares.lamp_staff(below=0.5).turned(z=7).moved(*right)
        + on_shoulders(head(face) + locks + hats.mitre(p.WHITE, p.GOLD))
    )
    # Shrunk to make room in the frame for the mitre.
    return figure.scaled(0.92, 0.9, 0.92)


def watchman() -> Mesh:
    form = Form([(0.22, 0.18), (0.38, 0.145), (0.5, 0.16), (0.6, 0.14), (0.66, 0.06)], 0.88)
    face = Face(p.SALLOW_SKIN, p.INK, frown=0.2, eyes_open=0.55, smile=-0.4, nose=1.5, jowls=1.08)

    def quartered(band: int, column: int) -> p.Colour:
        return p.WHITE if (band > 0) == (column // 3 % 2 == 0) else p.CRIMSON

    right, left = (-0.25, 0.47, 0.12), (0.25, 0.44, 0.12)
    figure = (
        bodies.legs(p.CHARCOAL, p.DARK_LEATHER, p.IRON)
        + bodies.trunk(form, quartered)
        + clothes.belt(form, 0.38, p.DARK_LEATHER)
        + clothes.mantle(p.IRON, 0.19, hem=0.56)
        + joined(bodies.arm(hand, p.CRIMSON, p.IRON, p.LEATHER) for hand in (right, left))
        + wares.halberd(below=0.46).turned(z=6).moved(*right)
        + wares.handbell().turned(z=12).moved(*left)
        + on_shoulders(head(face) + hair.moustache(p.INK, droop=0.03))
        + helmets.kettle().moved(y=HEAD_HEIGHT)
    )
    return figure.scaled(0.96, 0.94, 0.96)
