"""Window icons. Each sits on a tile, so that it reads on a light or a dark desktop."""

from icons import palette as p
from icons.canvas import Canvas
from icons.motifs.elements import flame
from icons.shapes import box, disc, oval, ribbon, shape, star, symmetric

_TILE = box(-43, -43, 43, 43, 15)


def _tile(c: Canvas, paint: p.Paint) -> None:
    c.solid(box(-47, -47, 47, 47, 19), p.BRASS)
    c.solid(_TILE, paint)


def rushlight(c: Canvas) -> None:
    """A rush burns at a slant, held in an iron nip on a block of wood."""
    _tile(c, p.Paint(0x543420, 0x38200F, 0x1C0E08))
    c.blush(4, -16, 44, 0xFF9020, 0.7)
    c.solid(ribbon("M-7 24 L4 -6", 7), p.STRAW)
    c.solid(ribbon("M-4 30 L-4 16 M-4 24 C22 32 24 10 14 13", 5), p.IRON)
    c.solid(box(-12, 11, 4, 18, 3), p.IRON)
    c.solid(symmetric("M0 30 L19 30 23 39 0 39"), p.OAK)
    with c.at(4, -17, size=0.56, wide=0.9):
        flame(c)


def cold_lamp(c: Canvas) -> None:
    _tile(c, p.Paint(0x2C7078, 0x246068, 0x0C2C38))
    with c.inside(_TILE):
        c.blush(0, 4, 52, 0xD8ECB8, 0.9)
        c.patch(oval(0, 46, 60, 14), p.VERDIGRIS._replace(mid=0x184448))
        c.solid(symmetric("M0 6 L13 6 18 44 0 44"), p.STONE)
    c.tint(box(-4.5, 18, 4.5, 32, 4), p.INK)
    c.solid(symmetric("M0 -7 L7 -7 Q6 -1 2 0 L4 5 0 5"), p.BRASS)
    c.solid(ribbon("M12 4 L14 -15", 2.6).paired(), p.COAL)
    c.solid(box(-22, 4, 22, 10, 2), p.OAK)
    c.solid(symmetric("M0 -40 Q7 -23 25 -16 L23 -13 0 -14"), p.VERDIGRIS)


def ringed_planet(c: Canvas) -> None:
    c.tint(shape("M-29 -47 L47 -47 47 29 29 47 -47 47 -47 -29"), 0x4FE0FF)
    c.tint(shape("M-28 -44 L44 -44 44 28 28 44 -44 44 -44 -28"), 0x0A1628)
    with c.at(turn=-24):
        ring = oval(0, 0, 43, 14) - oval(0, -1, 32, 8)
        c.patch(ring, p.ICE)
        c.solid(disc(0, 0, 25), p.WATER._replace(mid=0x2C9CDC, dark=0x102C70))
        with c.inside(box(-50, 1, 50, 30)):
            c.patch(ring, p.ICE)
    c.tint(star(-27, -26, 4, 8, 2) + star(28, 27, 4, 5, 1.4), p.WHITE)
