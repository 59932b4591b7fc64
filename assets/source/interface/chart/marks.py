"""The marks that sit on top of the map, its compass, and the clouds that veil it."""

import random

from icons.motifs.elements import FLAME
from icons.palette import Paint
from icons.shapes import Shape, box, disc, hoop, polar, polygon, ribbon, shape, symmetric

from ..raster import Picture, blur, ease, grid
from . import ink
from .ink import SEPIA, Inked
from .terrain import Sketch

_WAX = Paint(0xF07050, 0xC83428, 0x84181C)
_WARDEN_BLUE = Paint(0x78A8E8, 0x3C6CC0, 0x24407C)
_BILLOW = Paint(0xFCF4DC, 0xF2E6C4, 0xE8D8B0)
_CLOUD_INK = 0xA88454


def mark(sketch: Sketch) -> Picture:
    board = Inked(64, 64, nib=3.2)
    sketch(board)
    return board.dried()


def party(c: Inked) -> None:
    c.solid(symmetric("M0 -38 L3 -38 3 40 0 47"), ink.WOOD)
    c.solid(symmetric("M0 -32 L25 -32 25 26 0 13"), _WARDEN_BLUE)
    c.solid(box(-31, -36, 31, -30, 3) + disc(0, -41, 5.5), ink.GILT)
    with c.at(0, -8, size=0.44):
        c.tint(FLAME, 0xFFD860)


def quest(c: Inked) -> None:
    lobes = (disc(*polar(31, angle), 12) for angle in range(0, 360, 36))
    c.solid(sum(lobes, disc(0, 0, 34)), _WAX)
    c.tint(hoop(0, 0, 33, 2.5), _WAX.dark, 0.6)
    c.solid(ribbon("M0 -20 L0 3", 14, 8) + disc(0, 20, 6.5), Paint(0xFFFFF0, 0xFFF0B8, 0xF8D878))


def lock(c: Inked) -> None:
    c.solid(ribbon("M-19 0 C-24 -50 24 -50 19 0", 10), ink.ROCK)
    c.solid(box(-32, -8, 32, 41, 9), ink.GILT)
    c.tint(disc(0, 10, 8) + symmetric("M0 10 L3 10 6 31 0 31"), SEPIA)


def compass() -> Picture:
    c = Inked(192, 192, nib=0.8)
    with c.at(0, 5):
        c.wash(disc(0, 0, 31), ink.PAPER.light, 0.4)
        c.solid(hoop(0, 0, 30, 4), ink.PAPER)
        for angle in range(0, 360, 20):
            corners = ((28, 0), (32, 0), (32, 5), (32, 10), (28, 10), (28, 5))
            c.tint(polygon([polar(radius, angle + turn) for radius, turn in corners]), SEPIA, 0.75)
        c.tint(hoop(0, 0, 34, 0.4) + hoop(0, 0, 18, 0.4), SEPIA, 0.8)
        tiers = (
            (22.5, 45, 25, 3, ink.POOL),
            (45, 90, 33, 4.5, ink.GILT),
            (0, 90, 42, 6, ink.PAPER),
        )
        for first, step, length, width, paint in tiers:
            for i in range(360 // step):
                north = first == i == 0
                half = f"M0 {-length} L{width} {-width} 0 0"
                shade = SEPIA if paint is ink.PAPER else paint.dark
                with c.at(turn=first + i * step):
                    c.solid(symmetric(half), paint._replace(dark=paint.mid))
                    c.tint(shape(half), _WAX.mid if north else shade, 0.9)
        c.solid(disc(0, 0, 3), ink.GILT)
    c.solid(symmetric("M0 -48.5 Q4 -44 1.2 -40.5 Q6 -45 6.5 -39.5 Q3 -40.5 2 -37.5 L0 -37.5"), _WAX)
    return c.dried()


def _curl(x: float, y: float, radius: float, way: int) -> Shape:
    """A pen line that rides over a billow and winds into it."""
    turns = (polar(radius * (1 - (i / 42) ** 1.5), way * (i * 12 - 70)) for i in range(37))
    spiral = "M" + " ".join(f"{x + dx:.2f} {y + dy:.2f}" for dx, dy in turns)
    return ribbon(spiral, 0.1, 0.9, 0.3)


def _bank(c: Inked, chance: random.Random, middle: float, level: float, span: float) -> None:
    """A row of billows that is tallest in the middle, and trails off in a wisp at each end."""
    billows = []
    x = -span
    while x < span:
        radius = chance.uniform(0.7, 1.1) * (12 - 7.5 * abs(x / span))
        billows.append((middle + x, level - radius * chance.uniform(0.2, 0.8), radius))
        x += radius * 1.25
    wisps = f"M{-span - 13} -2 Q{-span} 6 0 3 Q{span} 7 {span + 13} 0"
    mass = sum((disc(*billow) for billow in billows), Shape([]))
    with c.at(0, -0.45):
        c.tint(mass, _CLOUD_INK, 0.75)
    c.patch(mass, _BILLOW)
    with c.at(middle, level):
        c.tint(ribbon(wisps, 0, 15, 0), _BILLOW.mid)
    for x, y, radius in sorted(billows, key=lambda billow: -billow[2])[:3:2]:
        c.tint(_curl(x, y + 1, radius * 0.72, 1 if x < middle else -1), _CLOUD_INK, 0.6)
    for x, _, radius in billows:
        c.blush(x, level + 7, radius * 1.1, 0xC4A470, 0.4)


def cloud(seed: int) -> Picture:
    chance = random.Random(seed)
    c = Inked(256, 160, nib=0.5)
    way = 1 if seed % 2 else -1
    for middle, level, span in ((6, -7, 22), (-10, 4, 25), (5, 15, 30)):
        _bank(c, chance, middle * way, level, span)
    picture = c.dried()
    # The foot and the ends melt away, so that clouds overlap into one bank.
    x, y = grid(256, 160)
    picture.keep(ease(y, 148, 118) * ease(abs(x - 128), 126, 100))
    mist = Picture.clear(256, 160)
    mist.paint(
        _BILLOW.mid,
        blur(picture.opacity, 6) * ease(abs(x - 128), 128, 118) * ease(abs(y - 80), 80, 72),
    )
    mist.lay(picture)
    return mist


MARKS = (party, quest, lock)
