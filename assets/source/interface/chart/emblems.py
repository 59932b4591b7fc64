"""A round badge for each kind of place."""

from icons.palette import Paint
from icons.shapes import Shape, box, disc, hoop, oval, polar, ribbon, shape, star, symmetric

from ..raster import Picture
from . import ink, terrain
from .ink import SEPIA, Inked
from .terrain import Sketch, put

_FIELD = disc(0, 0, 41)
_DAY = Paint(0xBCD8D0, 0xE4E8CC, 0xF4E8C0)
_HEAT = Paint(0xF0B868, 0xF8DC9C, 0xF8E8B8)
_GLOOM = Paint(0x686078, 0x8C8090, 0xB0A098)
_LAMPLIGHT = 0xFFD460


def emblem(sketch: Sketch) -> Picture:
    c = Inked(128, 128, nib=1.7)
    c.wash(disc(0.8, 1.4, 48.3), SEPIA, 0.3)
    c.solid(disc(0, 0, 46), ink.GILT)
    for angle in range(0, 360, 15):
        c.tint(disc(*polar(43.8, angle), 0.75), SEPIA, 0.7)
    with c.inside(_FIELD):
        sketch(c)
    c.tint(hoop(0, 0, 41, 1.6), SEPIA)
    return c.dried()


def _country(c: Inked, sky: Paint, ground: Paint, horizon: float = 14) -> None:
    c.patch(_FIELD, sky)
    c.solid(shape(f"M-46 {horizon + 3} Q0 {horizon - 7} 46 {horizon + 3} L46 46 -46 46"), ground)


def _arch(half_width: float, top: float, bottom: float) -> Shape:
    spring = top + half_width
    return symmetric(
        f"M0 {top} Q{half_width} {top} {half_width} {spring} L{half_width} {bottom} 0 {bottom}"
    )


def _house(c: Inked, roof: Paint = ink.TILE) -> None:
    c.solid(box(11, -52, 18, -34), ink.ROCK)
    c.solid(symmetric("M0 -46 L22 -26 22 0 0 0"), ink.PAPER)
    c.line("M-22 -23 L22 -23 M0 -44 L0 -23", ink.WOOD.dark, 2.2)
    c.solid(symmetric("M0 -56 L30 -26 25 -21 0 -45"), roof)
    c.solid(box(-15, -16, -4, 0), ink.WOOD)
    c.solid(box(5, -16, 15, -7), ink.GILT)


def _cottage(c: Inked, roof: Paint) -> None:
    c.solid(box(-20, -22, 20, 0), ink.PAPER)
    c.solid(symmetric("M0 -44 L16 -44 26 -20 0 -20"), roof)
    c.tint(box(-12, -14, -3, 0) + box(4, -14, 13, -6), SEPIA)


def settlement(c: Inked) -> None:
    _country(c, _DAY, ink.GRASS)
    c.patch(shape("M-3 18 L5 18 14 44 -14 44"), ink.SAND)
    c.solid(box(-8, -16, 8, 16), ink.ROCK)
    c.solid(symmetric("M0 -37 L12 -15 0 -15"), ink.SLATE)
    c.tint(_arch(3, -10, -1), SEPIA)
    for x, y, size in ((20, 19, 0.62), (-17, 25, 0.7)):
        with c.at(x, y, size=size):
            _cottage(c, ink.TILE)


def meadow(c: Inked) -> None:
    c.patch(_FIELD, _DAY)
    c.solid(disc(-15, -19, 9), ink.GILT)
    c.solid(oval(24, 22, 44, 28), ink.LEAVES)
    put(c, terrain.oak, 18, 0, 0.34)
    c.solid(oval(-14, 36, 56, 32), ink.GRASS)
    for x, y, paint in ((-22, 15, ink.SNOW), (-2, 22, ink.TILE), (18, 23, ink.SNOW)):
        c.stroke(f"M{x} {y} L{x + 1} {y + 12}")
        petals = (disc(x + dx, y + dy, 2.6) for dx, dy in (polar(3.6, i * 72) for i in range(5)))
        c.solid(sum(petals, disc(x, y, 3)), paint)
        c.tint(disc(x, y, 2), ink.GILT.mid)


def forest(c: Inked) -> None:
    _country(c, _DAY, ink.LEAVES)
    put(c, terrain.fir, -23, 20, 0.54)
    put(c, terrain.fir, 23, 20, 0.56)
    put(c, terrain.oak, 0, 33, 0.68)


def marsh(c: Inked) -> None:
    _country(c, Paint(0x98BCB0, 0xCCDCC0, 0xE8E8C4), ink.POOL, 6)
    c.line("M10 14 L32 14 M-32 24 L-22 24 M-6 35 L10 35", ink.PAPER.light, 1.8)
    put(c, terrain.tuft, 27, 8, 0.5)
    put(c, terrain.reeds, -8, 30, 0.76)
    c.solid(oval(22, 24, 8, 3.4), ink.GRASS)


def mountain(c: Inked) -> None:
    c.patch(_FIELD, _DAY)
    put(c, terrain.peak, -25, 26, 0.52)
    put(c, terrain.peak, 27, 26, 0.48)
    put(c, terrain.peak, 1, 32, 0.8)
    c.solid(shape("M-40 30 Q-14 22 0 29 Q20 23 40 28 L0 60"), ink.NEEDLES)


def desert(c: Inked) -> None:
    _country(c, _HEAT, ink.SAND, 17)
    c.solid(disc(13, -19, 10), ink.PAPER._replace(dark=0xF8DC88))
    put(c, terrain.dunes, 12, 24, 0.72)
    put(c, terrain.cactus, -16, 32, 0.66)


def savanna(c: Inked) -> None:
    c.patch(_FIELD, _HEAT)
    c.tint(disc(14, 8, 17), ink.TILE.mid, 0.85)
    c.solid(box(-46, 15, 46, 46), ink.OLIVE._replace(light=0xF0D888, mid=0xD4B860))
    put(c, terrain.acacia, -2, 29, 0.78)
    put(c, terrain.tuft, 19, 32, 0.35)


def tundra(c: Inked) -> None:
    _country(c, Paint(0x7898B4, 0xACC4D0, 0xDCE4E0), ink.SNOW, 10)
    put(c, terrain.snowy_fir, 21, 22, 0.4)
    put(c, terrain.snowy_fir, -11, 32, 0.68)
    c.tint(star(18, -24, 6, 9, 2.4), ink.SNOW.light)
    for x, y in ((-28, -14), (3, -32), (32, -8), (7, -10), (-22, -27)):
        c.tint(disc(x, y, 1.5), ink.SNOW.light)


def building(c: Inked) -> None:
    _country(c, _DAY, ink.GRASS, 18)
    put(c, _house, 0, 26, 1.05)


def dungeon(c: Inked) -> None:
    _country(c, _GLOOM, ink.ROCK._replace(light=ink.ROCK.mid), 22)
    c.solid(_arch(28, -31, 27), ink.ROCK)
    for angle in (-90, -58, -22, 22, 58, 90):
        (x0, y0), (x1, y1) = polar(16, angle), polar(29, angle)
        c.stroke(f"M{x0} {y0 - 3} L{x1} {y1 - 3}")
    c.stroke("M-28 12 L28 12")
    c.tint(_arch(17, -19, 28), 0x20141A)
    c.line("M-9 -16 L-9 6 M0 -18 L0 8 M9 -16 L9 6 M-16 -9 L16 -9 M-16 0 L16 0", 0x948C90, 2)
    c.tint(shape("M3 15 L10 12 9 17").paired(), 0xF87030)


def zone(c: Inked) -> None:
    _country(c, Paint(0xA89CC0, 0xDCC8C4, 0xF8E4B8), ink.GRASS, 12)
    c.solid(shape("M25 18 L26 -4 32 -8 36 0 36 18").paired(), ink.ROCK)
    c.solid(shape("M-20 27 L-18 -16 -7 -16 -6 27"), ink.ROCK)
    c.solid(shape("M6 27 L8 -16 18 -16 21 27"), ink.ROCK)
    c.solid(shape("M-24 -15 L-22 -27 22 -29 24 -16"), ink.ROCK)
    c.stroke("M-13 -4 L-13 10 M-13 0 L-10 4 M13 2 L16 7 12 12", 0.6, 0.7)


def room(c: Inked) -> None:
    _country(c, ink.ROCK, ink.WOOD, 27)
    c.stroke("M-42 -14 L42 -14 M-42 0 L42 0 M-42 14 L42 14 M-30 -14 L-30 0 M30 0 L30 14", 0.5, 0.5)
    c.solid(_arch(21, -32, 26), ink.WOOD)
    c.tint(_arch(16, -27, 26), _LAMPLIGHT)
    c.tint(shape("M-16 26 L16 26 30 44 -8 44"), _LAMPLIGHT, 0.6)
    c.solid(shape("M-16 26 L-16 -12 Q-14 -26 3 -28 L3 33"), ink.TILE)
    c.stroke("M-9 -22 L-9 28 M-3 -26 L-3 30", 0.5, 0.5)
    c.solid(disc(-2, 5, 2.2), ink.GILT)
    c.tint(ribbon("M-16 -8 L-6 -9 M-16 17 L-6 19", 2.6), SEPIA)


EMBLEMS = (
    *(meadow, forest, marsh, mountain, desert, savanna, tundra),
    *(settlement, building, dungeon, zone, room),
)
