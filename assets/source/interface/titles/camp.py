"""The default title: a party's camp at dusk, above the road to a far tower."""

import random

import numpy as np

from icons.canvas import Canvas
from icons.shapes import box, disc, ribbon

from ..raster import Field, Picture, blur, ease, noise, ramp, shifted
from . import figures, growth, scene
from .brush import brush_over
from .scene import Lamp, X, Y, below, figure, lit, mask, spot

_SUN = Lamp(1130, 470, 420, 0xFFA060)
_FIRE = Lamp(352, 748, 150)
_NIGHT = 0x0C0E1C


def title() -> Picture:
    chance = random.Random(3)
    picture = _sky()
    _mountains(picture)
    _valley(picture, chance)
    _knoll(picture)
    brush_over(picture)
    scene.stars(picture, 700, ease(Y, 250, 40) * 0.6)
    _tower(picture, chance)
    _trees(picture, chance)
    _camp(picture, chance)
    scene.vignette(picture, _NIGHT)
    return picture


def _sky() -> Picture:
    bands = {
        -60.0: 0x121634,
        130: 0x262852,
        270: 0x5A3C68,
        370: 0xB85C5C,
        440: 0xF49C54,
        500: 0xFFD888,
    }
    picture = scene.sky(bands, _SUN.x)
    warmth = spot(_SUN.x, _SUN.y, 620, 210)
    body = ramp(warmth, {0: 0x24244A, 0.3: 0x5C3862, 1: 0xC86454})
    lining = ramp(warmth, {0: 0x3C305C, 0.2: 0xA8546C, 0.5: 0xFC9860, 1: 0xFFE4A0})
    scene.clouds(picture, 12, ease(Y, 120, 340) * 0.36 - 0.36, body, lining)
    picture.shine(0xFFC470, spot(_SUN.x, _SUN.y, 130, 80) * 2)
    picture.paint(0xFFF4C8, mask(disc(_SUN.x, _SUN.y + 4, 30)))
    return picture


def _mountains(picture: Picture) -> None:
    warmth = spot(_SUN.x, _SUN.y, 420, 300)
    gap = 1 - 0.85 * np.exp(-(((X - 1080) / 330) ** 2))
    ranges = ((21, 505, 150, 0x4C3C68, 0xC87060), (25, 540, 110, 0x343258, 0x945058))
    for seed, foot, height, cool, warm in ranges:
        peaks = (
            1 - np.abs(noise(X / 330, X * 0, seed, 2)) * 2 + noise(X / 60, X * 0, seed + 1) * 0.16
        )
        skyline = foot - peaks * height * gap
        land = below(skyline)
        picture.paint(ramp(warmth, {0: cool, 1: warm}), land)
        spurs = noise((X - (Y - skyline) * 0.7) / 60, Y / 130, seed + 2)
        picture.paint(0xD88078, land * ease(spurs, 0.04, 0.12) * ease(Y - skyline, 100, 0) * 0.16)
        picture.paint(
            ramp(warmth, {0: 0x68527C, 1: 0xF0A070}), land * ease(Y, foot - 60, foot + 50) * 0.6
        )


def _road() -> Field:
    near = "M520 850 C800 790 1200 790 1130 715"
    middle = "M1130 715 C1090 680 930 672 1010 640"
    far = "M1010 640 C1060 620 1240 622 1215 596 Q1200 580 1275 556"
    climb = "M1275 556 Q1390 530 1335 514 Q1290 498 1334 474"
    return mask(ribbon(near, 64, 22), ribbon(middle, 22, 9), ribbon(far, 9, 4), ribbon(climb, 4, 3))


def _valley(picture: Picture, chance: random.Random) -> None:
    road, warmth = _road(), spot(1150, 560, 420, 260)
    crag = 85 * np.exp(-(((X - 1335) / 120) ** 4)) + 30 * np.exp(-(((X - 1400) / 260) ** 2))
    hills = (
        (575 - crag, 15, 0x30345A, 0x64405A),
        (622 - (X - 1000) ** 2 / 22000, 28, 0x242E4C, 0x4C3E4C),
        (690 - (X - 900) ** 2 / 9000, 50, 0x1A2638, 0x3C3C3C),
    )
    for seed, (level, tall, cool, warm) in enumerate(hills, 30):
        skyline = level + noise(X / 200, X * 0, seed) * 26
        land, colour = below(skyline), ramp(warmth, {0: cool, 1: warm})
        wooded = noise(X / 130, X * 0, seed + 9, 2)[0] > 0
        places = [
            x for x in chance.sample(range(1600), 7000 // tall) if wooded[x] and not 900 < x < 1260
        ]
        woods = mask(
            *(
                growth.fir(chance, x, skyline[0, x] + 6, tall * chance.uniform(0.6, 1.4))
                for x in places
            )
        )
        picture.paint(0x9C6C80, ease(Y - skyline, -60, 10) * (0.1 + warmth * 0.25))
        picture.paint(colour, np.maximum(land, woods))
        fields = noise(X / 150, (Y - skyline) / 14, seed + 20)
        picture.paint(0xA8784C, land * ease(fields, 0, 0.4) * (0.03 + warmth * 0.25))
    picture.paint(_NIGHT, ease(Y, 680, 920) * 0.6)
    worn = ease(blur(road, 2) + noise(X / 22, Y / 6, 40) * 0.45, 0.4, 0.65)
    picture.paint(
        ramp(Y + X * 0, {560: 0xD0906C, 660: 0x94685C, 760: 0x44383E, 860: 0x2A242C}), worn * 0.85
    )


def _knoll(picture: Picture) -> None:
    skyline = 700 + (X / 690) ** 4 * 130 + noise(X / 70, X * 0, 44) * 12
    firelight = spot(_FIRE.x, 785, 190, 62) * (1 + noise(X / 26, Y / 7, 45) * 0.5)
    ground = ramp(firelight, {0: 0x0F1620, 0.15: 0x2E2A20, 0.45: 0x7C5024, 1: 0xF0A040})
    picture.paint(ground, below(skyline))


def _tower(picture: Picture, chance: random.Random) -> None:
    tower = lit(figure(figures.keep, 1335, 468, 165), 0x302848, _SUN, 2)
    tower.stain(0x4C3654, 0.45)
    tower.keep(ease(Y, 482, 466))
    picture.lay(tower)
    picture.paint(
        0x3C3456,
        mask(
            *(
                growth.fir(chance, x, 482 + abs(x - 1335) / 6, 24)
                for x in (1252, 1263, 1394, 1405, 1418)
            )
        ),
    )
    places = ((1326, 336), (1339, 336), (1332, 378), (1368, 408), (1334, 424))
    windows = mask(*(box(x, y, x + 4, y + 9) for x, y in places))
    scene.glow(picture, windows, 0xFF9830, 0xFFDC80, 3)
    birds = ((1220, 352), (1246, 336), (1196, 330), (1432, 318))
    picture.paint(0x38284C, mask(*(growth.bird(x, y) for x, y in birds)))


def _trees(picture: Picture, chance: random.Random) -> None:
    firs = ((1580, 890, 430), (1490, 900, 290), (1415, 915, 190), (1535, 930, 220))
    picture.paint(0x0D121F, mask(*(growth.fir(chance, *each) for each in firs)))
    trunk = ribbon("M30 880 C90 640 30 520 70 330", 120, 50, 36)
    boughs = ribbon(
        "M62 500 Q110 400 220 360 M66 380 Q90 280 170 220 M58 440 Q20 340 -10 300", 30, 7
    )
    oak = scene.blank()
    oak.paint(ramp(noise(X / 7, Y / 70, 50), {-0.5: 0x40302C, 0.5: 0x7C5C44}), mask(trunk, boughs))
    picture.lay(lit(oak, 0x28304C, Lamp(_FIRE.x, _FIRE.y, 260), 8))
    clumps = (
        *((20, 60, 130), (130, 130, 95), (10, 210, 110), (190, 215, 80), (90, 280, 85)),
        *((240, 335, 70), (150, 345, 50), (0, 350, 70), (110, 10, 90)),
    )
    for scale, colour in ((1, 0x10162A), (0.6, 0x131A2E)):
        crown = mask(
            *(leaf for x, y, r in clumps for leaf in growth.foliage(chance, x, y, r * scale, 10))
        )
        picture.paint(colour, crown)
        picture.paint(0x54384C, crown * (1 - shifted(crown, -2, -2)) * 0.4 * scale**3)


def _rogue_facing_left(c: Canvas) -> None:
    with c.at(wide=-1):
        figures.rogue(c)


def _camp(picture: Picture, chance: random.Random) -> None:
    picture.shine(0xFF8830, spot(_FIRE.x, _FIRE.y, 85) * 0.8)
    picture.lay(lit(figure(figures.tent, 190, 752, 190), 0x242840, Lamp(_FIRE.x, _FIRE.y, 190)))
    drift = _FIRE.x + (740 - Y) * 0.16 + noise(Y * 0, Y / 70, 52, 2) * (740 - Y) * 0.2
    smoke = (
        np.exp(-(((X - drift) / (9 + np.abs(740 - Y) * 0.12)) ** 2))
        * ease(Y, 740, 690)
        * ease(Y, 400, 700)
    )
    picture.paint(0xB08878, smoke * (0.3 + noise(X / 24, Y / 34, 53) * 0.3))
    picture.lay(figure(figures.campfire, 352, 782, 78))
    party = (
        (figures.wizard, 246, 812, 146),
        (_rogue_facing_left, 436, 790, 128),
        (figures.knight, 508, 826, 148),
    )
    for drawing, x, y, size in party:
        away = (x - _FIRE.x) * 0.8
        shadow = ribbon(f"M{x} {y} L{x + away} {y + 34}", 36, 52)
        picture.paint(_NIGHT, blur(mask(shadow), 6) * 0.6 * ease(Y, y - 14, y))
        picture.lay(lit(figure(drawing, x, y, size), 0x343A5C, _FIRE))
    sparks = (
        disc(chance.gauss(360, 16), 715 - chance.expovariate(1 / 50), chance.uniform(0.7, 1.6))
        for _ in range(22)
    )
    scene.glow(picture, mask(*sparks), 0xFF7820, 0xFFD070, 2)
    picture.shine(0xFFA040, spot(_FIRE.x, _FIRE.y - 10, 30) * 0.5)
    tufts = ((chance.uniform(0, 600), chance.uniform(815, 870), 20) for _ in range(46))
    grass = scene.blank()
    grass.paint(0x6C7838, mask(*(blade for each in tufts for blade in growth.tuft(chance, *each))))
    picture.lay(lit(grass, 0x283048, _FIRE, 1))
    edge = (
        blade
        for x in range(0, 1600, 14)
        for blade in growth.tuft(chance, x, 908, 20 + abs(x - 800) / 13)
    )
    picture.paint(0x080B14, mask(*edge))
