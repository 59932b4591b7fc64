"""The demo's title: the party on Tallowmere's jetty, looking out at the cold lamp."""

import random

import numpy as np

from icons.shapes import Shape, box, disc, shape

from ..raster import Picture, blur, ease, noise, ramp
from . import figures, growth, scene
from .brush import brush_over
from .scene import HEIGHT, WIDTH, Lamp, X, Y, below, figure, lit, mask, spot

_HORIZON = 520
_AFTERGLOW = Lamp(1180, 440, 420, 0xB8DCB0)
_KNIGHT_X, _DECK, _KNIGHT_SIZE = 410, 770, 160
_LANTERN = Lamp(
    _KNIGHT_X + figures.LANTERN[0] * _KNIGHT_SIZE / 100,
    _DECK + figures.LANTERN[1] * _KNIGHT_SIZE / 100,
    150,
)
_NIGHT = 0x05141A
_MIST = 0x88BCAC


def title() -> Picture:
    chance = random.Random(5)
    picture = _sky()
    _far_shore(picture, chance)
    _flood(picture)
    _banks(picture, chance)
    brush_over(picture)
    scene.stars(picture, 600, ease(Y, 260, 40) * 0.55)
    _village(picture, chance)
    _tower(picture, chance)
    _jetty(picture)
    _reeds(picture, chance)
    scene.vignette(picture, _NIGHT)
    return picture


def _sky() -> Picture:
    bands = {
        -60.0: 0x081C2A,
        130: 0x103644,
        280: 0x286468,
        390: 0x68A48C,
        465: 0xC4D4A0,
        520: 0xF4D89C,
    }
    picture = scene.sky(bands, _AFTERGLOW.x)
    warmth = spot(_AFTERGLOW.x, 480, 620, 230)
    body = ramp(warmth, {0: 0x0E303E, 0.3: 0x24565E, 1: 0x689484})
    lining = ramp(warmth, {0: 0x1C4854, 0.2: 0x48847C, 0.5: 0xACC8A0, 1: 0xFCECB8})
    scene.clouds(picture, 17, ease(Y, 120, 340) * 0.34 - 0.36, body, lining)
    return picture


def _far_shore(picture: Picture, chance: random.Random) -> None:
    picture.paint(
        0x487C78, below(492 + noise(X / 300, X * 0, 60) * 50 - ease(X, 900, 0) * 50) * 0.85
    )
    copses = [(chance.uniform(0, 1600), chance.uniform(10, 26)) for _ in range(90)]
    leaves = (leaf for x, r in copses for leaf in growth.foliage(chance, x, 516 - r / 3, r, 4))
    picture.paint(0x2C5C60, np.maximum(mask(*leaves), below(X * 0 + 513)))
    picture.paint(_MIST, ease(Y, 480, 530) * 0.25)


def _mirrored(layer: Picture, waterline: int) -> Picture:
    """What ripples make of a layer, below the line where it meets the water."""
    depth = np.maximum(Y - waterline, 0)
    ripple = noise(X / 70, np.log(np.maximum(Y - 470, 1)) * 44, 62, 2)
    columns = np.clip(X + ripple * (5 + depth * 0.12), 0, WIDTH - 1).astype(int)
    rows = np.clip(waterline - depth * (1 + ripple * 0.12), 0, HEIGHT - 1).astype(int)
    image = Picture(layer.colour[rows, columns], layer.opacity[rows, columns])
    image.keep(below(X * 0 + waterline))
    return image


def _stand_in_water(picture: Picture, layer: Picture, waterline: int) -> None:
    image = _mirrored(layer, waterline)
    image.stain(0x0C2C34, 0.35)
    image.keep(0.8 * ease(Y, waterline + 420, waterline))
    picture.lay(image)
    picture.lay(layer)


def _flood(picture: Picture) -> None:
    picture.lay(_mirrored(picture, _HORIZON))
    glints = ease(noise(X / 110, np.log(np.maximum(Y - 470, 1)) * 50, 63, 2), 0.3, 0.5)
    picture.paint(_MIST, glints * ease(Y, 520, 540) * 0.25)
    water = below(X * 0 + _HORIZON)
    picture.paint(
        0x0A2A34, water * (0.22 + ease(Y, 520, 800) * 0.3 + spot(780, 700, 330, 260) * 0.4)
    )


def _banks(picture: Picture, chance: random.Random) -> None:
    aside = ease(abs(X - 800), 150, 600)
    lie = (
        noise(X / 260, np.log(np.maximum(Y - 470, 1)) * 9, 64)
        + aside * 0.3
        - 0.42
        - ease(Y, 680, 800) * 0.3
    )
    banks = ease(lie, 0, 0.03) * below(X * 0 + _HORIZON + 8)
    places = ((chance.randrange(WIDTH), chance.randrange(_HORIZON, HEIGHT)) for _ in range(5000))
    tufts = (growth.tuft(chance, x, y, (y - 480) / 8, 5) for x, y in places if banks[y, x] > 0.9)
    grass = mask(*(blade for tuft in tufts for blade in tuft))
    picture.paint(
        ramp(Y + X * 0, {520: 0x2C5C5C, 640: 0x143A3C, 900: 0x081E24}), np.maximum(banks, grass)
    )
    picture.paint(_MIST, ease(abs(Y - 545), 70, 0) * (0.16 + noise(X / 260, Y / 16, 65) * 0.26))


def _house(x: float, foot: float, half: float, tall: float) -> tuple[Shape, Shape]:
    """The walls, and the steep roof with its chimney."""
    eaves, ridge = foot - tall, foot - tall - half * 1.15
    roof = f"M{x - half - 5} {eaves + 2} Q{x - half / 2} {eaves - half / 2} {x - half / 3} {ridge}"
    roof += f" L{x + half / 3} {ridge + 2}"
    roof += f" Q{x + half / 2} {eaves - half / 2} {x + half + 5} {eaves + 2}"
    chimney = box(x + half * 0.35, ridge - 5, x + half * 0.35 + 6, eaves)
    return box(x - half, eaves, x + half, foot), shape(roof) + chimney


def _village(picture: Picture, chance: random.Random) -> None:
    village = scene.blank()
    trees = ((20, 470, 62), (130, 480, 48), (330, 490, 42), (440, 510, 30))
    village.paint(
        0x18424A, mask(*(leaf for each in trees for leaf in growth.foliage(chance, *each, 5)))
    )
    village.paint(0x1A3C46, mask(box(232, 436, 260, 540), shape("M226 438 L246 376 266 438")))
    village.paint(0x12343A, mask(shape("M0 515 Q300 505 540 552 L0 552")))
    lights = [box(242, 446, 250, 461, 4)]
    houses = ((90, 520, 30, 34), (190, 524, 28, 40), (300, 528, 30, 30), (30, 546, 34, 32))
    for x, foot, half, tall in (
        *houses,
        (135, 547, 32, 28),
        (245, 548, 27, 26),
        (372, 547, 28, 34),
        (446, 549, 20, 20),
    ):
        walls, roof = _house(x, foot, half, tall)
        village.paint(0x203C42, mask(walls))
        village.paint(chance.choice((0x102C36, 0x182A36, 0x163438)), mask(roof))
        top = foot - tall + 8
        lights += [
            box(u - 3.5, top, u + 3.5, top + 10, 1)
            for u in (x - half / 2, x, x + half / 2)
            if chance.random() < 0.7
        ]
    shore = (growth.tuft(chance, x, 554, chance.uniform(8, 20)) for x in range(0, 560, 6))
    village.paint(0x0C282E, mask(*(blade for tuft in shore for blade in tuft)))
    windows = mask(*lights)
    scene.glow(village, windows, 0xD86410, 0xFFC450, 3)
    _stand_in_water(picture, village, 552)
    streaks = _mirrored(Picture(village.colour, blur(windows, 4)), 556).opacity
    picture.shine(0xFF9430, streaks * 1.6 + blur(windows, 30) * 2)


def _tower(picture: Picture, chance: random.Random) -> None:
    tower = lit(figure(figures.lamp_tower, 1300, 618, 350), 0x244050, _AFTERGLOW, 3)
    tower.stain(0x123440, 0.42)
    rocks = shape(
        "M1130 634 L1176 620 1190 604 1214 598 1236 614 1350 616 1378"
        " 594 1408 600 1424 618 1480 634"
    )
    tufts = (
        growth.tuft(chance, chance.gauss(1300, 80), 632, chance.uniform(16, 44)) for _ in range(70)
    )
    tower.paint(
        0x102E34, mask(rocks, *(blade for tuft in tufts for blade in tuft)) * ease(Y, 635, 632)
    )
    _stand_in_water(picture, tower, 633)
    picture.paint(_MIST, spot(1300, 618, 300, 30) * (0.16 + noise(X / 130, Y / 11, 66) * 0.4))
    birds = ((1180, 300), (1206, 280), (1150, 322), (1420, 262))
    picture.paint(0x0E2C36, mask(*(growth.bird(x, y) for x, y in birds)))


def _jetty(picture: Picture) -> None:
    jetty = scene.blank()
    posts = (box(x, _DECK - 36, x + 17, 830, 4) for x in (20, 150, 345, 490))
    jetty.paint(0x54402C, mask(*posts, box(-5, _DECK + 10, 524, _DECK + 25)))
    planks = (
        shape(
            f"M{x + 14} {_DECK - 14} L{x + 37} {_DECK - 14}"
            f" {x + 24} {_DECK + 14} {x - 1} {_DECK + 14}"
        )
        for x in range(-20, 510, 27)
    )
    jetty.paint(ramp(noise(X / 27, Y / 60, 67), {-0.5: 0x8C6840, 0.5: 0xC8A068}), mask(*planks))
    jetty = lit(jetty, 0x243C4C, Lamp(_LANTERN.x, _LANTERN.y + 40, 190), 2)
    party = (
        (figures.rogue, 215, 148),
        (figures.wizard, 298, 158),
        (figures.lantern_bearer, _KNIGHT_X, _KNIGHT_SIZE),
    )
    for drawing, x, size in party:
        jetty.stain(_NIGHT, spot(x - 14, _DECK + 2, 40, 8) * 0.8)
        jetty.lay(
            lit(figure(drawing, x, _DECK + 2, size), 0x38546C, Lamp(_LANTERN.x, _LANTERN.y, 190))
        )
    picture.shine(_LANTERN.colour, spot(_LANTERN.x, _LANTERN.y, 75) * 0.8)
    picture.shine(
        _LANTERN.colour,
        spot(_LANTERN.x, 850, 50, 60) * ease(noise(X / 50, Y / 4, 68, 2), -0.1, 0.4),
    )
    _stand_in_water(picture, jetty, 828)
    left, top = _LANTERN.x - 8, _LANTERN.y - 8
    panes = mask(box(left, top, left + 7, top + 18), box(left + 9, top, left + 16, top + 18))
    scene.glow(picture, panes, 0xFFA030, 0xFFF0B0, 7)


def _reeds(picture: Picture, chance: random.Random) -> None:
    for colour, scale in ((0x0C282C, 1.0), (0x041216, 0.8)):
        places = [1600 - abs(chance.gauss(0, 190)) for _ in range(24)]
        places += [abs(chance.gauss(0, 70)) for _ in range(8)]
        heights = ((abs(x - 800) - 250) * 0.5 * scale * chance.uniform(0.6, 1.1) for x in places)
        clumps = (
            growth.bulrush(chance, x, 915, max(tall, 50))
            for x, tall in zip(places, heights, strict=True)
        )
        picture.paint(colour, mask(*(part for clump in clumps for part in clump)))
    flies = (
        disc(chance.gauss(x, 90), chance.uniform(610, 820), chance.uniform(0.9, 1.9))
        for x in (90, 1400) * 9
    )
    scene.glow(picture, mask(*flies), 0x90F0B0, 0xE4FFC0, 3)
