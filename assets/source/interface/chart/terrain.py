"""Trees, hills and the like. Each stands on the origin, and fits a square of 92 above it."""

from collections.abc import Callable

from icons.palette import Paint
from icons.shapes import box, disc, oval, ribbon, shape, symmetric

from ..raster import Picture
from . import ink
from .ink import SEPIA, Inked

Sketch = Callable[[Inked], None]


def put(c: Inked, sketch: Sketch, x: float, y: float, size: float = 1, wide: float = 1) -> None:
    with c.at(x, y, size=size, wide=wide):
        sketch(c)


def _mound(c: Inked, ridge: str, paint: Paint) -> None:
    """Ground that is inked along its top only, so that it grows out of the paper."""
    c.patch(shape(ridge), paint)
    c.stroke(ridge, 1)


def tuft(c: Inked, paint: Paint = ink.GRASS) -> None:
    c.tint(oval(0, -3, 22, 6), paint.mid, 0.75)
    blades = "M-6 -3 Q-9 -16 -19 -22 M0 -3 Q-2 -20 2 -33 M6 -3 Q9 -16 19 -24"
    c.tint(ribbon(blades, 10, 8, 3), paint.dark, 0.8)
    c.tint(ribbon(blades, 4.5, 3.5, 1), SEPIA, 0.9)


def tufts(c: Inked, paint: Paint = ink.GRASS) -> None:
    for x, y, size in ((-22, -16, 0.85), (17, -2, 1.1)):
        with c.at(x, y, size=size):
            tuft(c, paint)


def hill(c: Inked) -> None:
    _mound(c, "M-4 -10 C10 -38 30 -38 45 -8", ink.GRASS)
    _mound(c, "M-45 -2 C-28 -50 4 -50 28 -1", ink.GRASS)
    c.stroke("M2 -25 Q7 -18 9 -9 M-7 -20 Q-3 -14 -2 -8", 0.55, 0.6)


def bush(c: Inked) -> None:
    c.tint(oval(2, -4, 38, 6), ink.GRASS.mid, 0.75)
    c.solid(
        disc(-17, -17, 12) + disc(-1, -28, 16) + disc(16, -17, 12) + box(-17, -20, 16, -5),
        ink.LEAVES,
    )
    for x, y in ((-14, -18), (0, -31), (12, -17)):
        c.tint(disc(x, y, 3.2), ink.TILE.mid)


def oak(c: Inked) -> None:
    c.solid(symmetric("M0 -40 L5 -40 Q4 -10 10 -2 L0 -2"), ink.WOOD)
    crown = disc(-21, -43, 16) + disc(21, -43, 16) + disc(0, -40, 17) + disc(0, -71, 17)
    c.solid(crown + disc(-16, -61, 15) + disc(17, -61, 15), ink.LEAVES)
    c.stroke("M2 -38 Q13 -33 19 -43 M-20 -48 Q-13 -42 -6 -49 M6 -60 Q14 -56 18 -64", 0.6, 0.6)


_FIR = "M0 -88 L16 -61 9 -61 24 -38 15 -38 31 -14 Q14 -10 0 -12"


def fir(c: Inked) -> None:
    c.solid(box(-4, -16, 4, -2), ink.WOOD)
    c.solid(symmetric(_FIR), ink.NEEDLES)
    c.tint(shape(_FIR), ink.NEEDLES.dark, 0.55)


def grove(c: Inked) -> None:
    put(c, fir, 20, -10, 0.78)
    put(c, oak, -14, 0, 0.78)


def reeds(c: Inked) -> None:
    c.tint(oval(0, -6, 36, 8), ink.POOL.mid, 0.9)
    c.solid(ribbon("M-6 -7 Q-14 -32 -30 -38 M7 -7 Q14 -28 30 -32", 6, 6, 1), ink.LEAVES)
    for x, y, turn in ((-15, -52, -12), (2, -66, 2), (18, -50, 14)):
        c.stroke(f"M{x / 4} -6 Q{x / 2} -30 {x} {y}", 0.9)
        with c.at(x, y, turn):
            c.solid(box(-3, -14, 3, 5, 3), ink.WOOD)


def pool(c: Inked) -> None:
    c.solid(
        shape("M-42 -14 C-42 -30 -14 -26 0 -30 C50 -34 54 -6 14 -3 C-10 0 -42 -2 -42 -14"), ink.POOL
    )
    c.line("M-26 -15 L-6 -15 M6 -11 L24 -11", ink.PAPER.light, 3.5)
    put(c, tuft, 20, -25, 0.9)


def fen(c: Inked) -> None:
    c.tint(oval(0, -12, 45, 12), ink.POOL.mid, 0.8)
    c.stroke("M-42 -14 L-28 -14 M10 -17 L42 -17 M-16 -3 L26 -3", 0.7)
    put(c, reeds, -10, -8, 0.66)
    put(c, tuft, 26, -16, 0.7)


def peak(c: Inked, snowy: bool = True) -> None:
    ridge = "M-45 -2 L-28 -36 -21 -40 -2 -84 14 -54 21 -50 45 -2"
    c.patch(shape(ridge), ink.ROCK)
    if snowy:
        c.tint(shape("M-2 -84 L14 -54 7 -57 1 -48 -6 -58 -16 -51"), ink.SNOW.light)
    c.tint(shape("M-2 -84 L14 -54 21 -50 45 -2 8 -2 0 -22 7 -38 -3 -58"), 0x54485C, 0.42)
    c.stroke(ridge, 1.1)
    c.stroke("M-2 -84 L-3 -58 7 -38 0 -22 4 -11 M-21 -40 L-18 -24 M17 -34 L25 -16", 0.6, 0.75)


def twin_peaks(c: Inked) -> None:
    put(c, peak, 10, -6, 0.8)
    with c.at(-16, 0, size=0.62):
        peak(c, snowy=False)


def crags(c: Inked) -> None:
    put(c, peak, -13, -8, 0.95, 0.76)
    with c.at(15, 0, size=0.66):
        peak(c, snowy=False)


def dunes(c: Inked, paint: Paint = ink.SAND) -> None:
    for x, y, size in ((13, -16, 0.72), (-5, 0, 0.9)):
        with c.at(x, y, size=size):
            _mound(c, "M-45 -2 Q-20 -12 -2 -36 Q18 -14 45 -2", paint)
            c.tint(shape("M-2 -36 Q18 -14 45 -2 L2 -2 C18 -12 -8 -20 -2 -36"), paint.dark, 0.7)
            c.stroke("M-2 -36 C-8 -20 14 -14 6 -6", 0.55, 0.7)


def mesa(c: Inked) -> None:
    _mound(c, "M14 -3 L22 -16 24 -36 34 -37 36 -15 45 -3", ink.CLAY)
    _mound(c, "M-45 -2 L-31 -20 -27 -52 4 -54 9 -22 24 -2", ink.CLAY)
    c.tint(shape("M-7 -53 L4 -54 9 -22 24 -2 0 -2 -6 -22"), ink.CLAY.dark, 0.6)
    c.stroke("M-28 -40 L-14 -40 M-20 -24 L6 -25", 0.55, 0.6)


def cactus(c: Inked) -> None:
    _mound(c, "M-38 -2 Q0 -20 38 -2", ink.SAND)
    arms = ribbon("M0 -26 Q-22 -24 -20 -48 M0 -34 Q21 -32 19 -56", 9)
    c.solid(arms + ribbon("M0 -12 L0 -66", 13), ink.LEAVES)


def acacia(c: Inked) -> None:
    c.tint(oval(0, -4, 32, 5), ink.SAND.dark, 0.6)
    c.solid(ribbon("M0 -4 Q2 -28 -18 -50 M0 -4 Q-2 -30 20 -54", 6, 3, 2), ink.WOOD)
    c.solid(oval(-18, -53, 24, 8) + oval(16, -56, 26, 8) + oval(-2, -64, 25, 9), ink.OLIVE)


def dry_grass(c: Inked) -> None:
    tufts(c, ink.SAND)


def baobab(c: Inked) -> None:
    c.tint(oval(0, -4, 32, 5), ink.SAND.dark, 0.6)
    limbs = ribbon("M-4 -40 L-22 -56 M4 -40 L23 -55 M0 -40 L0 -64", 8, 4)
    c.solid(symmetric("M0 -46 L8 -44 Q15 -20 13 -3 L0 -3") + limbs, ink.CLAY)
    c.solid(oval(-25, -59, 14, 6) + oval(26, -58, 14, 6) + oval(0, -70, 17, 7), ink.OLIVE)


def snowy_fir(c: Inked) -> None:
    c.tint(oval(0, -4, 32, 6), ink.SNOW.mid)
    fir(c)
    caps = "M0 -87 L13 -65 5 -68 0 -63 M0 -55 L12 -56 21 -42 9 -45 0 -40"
    for side in (-1, 1):
        with c.at(wide=side):
            snow = ink.SNOW.light if side < 0 else 0xD4E0E4
            c.tint(shape(caps + "M0 -32 L18 -33 27 -19 12 -23 0 -18"), snow)


def drifts(c: Inked) -> None:
    _mound(c, "M-10 -12 C6 -40 28 -36 45 -10", ink.SNOW)
    _mound(c, "M-45 -2 C-30 -12 -22 -34 0 -30 Q-4 -12 32 -2", ink.SNOW)
    c.tint(shape("M0 -30 Q-4 -12 32 -2 L-6 -2 Q-14 -18 0 -30"), ink.SNOW.dark, 0.7)


def snowy_firs(c: Inked) -> None:
    put(c, snowy_fir, 20, -10, 0.66)
    put(c, snowy_fir, -14, 0, 0.8)


def stamp(sketch: Sketch) -> Picture:
    # The pen is broad because the game shows a stamp at a half to a quarter of this size.
    board = Inked(64, 64, nib=3.8)
    put(board, sketch, 0, 47)
    return board.dried()


STAMPS: dict[str, tuple[Sketch, ...]] = {
    "meadow": (tufts, hill, bush),
    "forest": (oak, fir, grove),
    "marsh": (reeds, pool, fen),
    "mountain": (peak, twin_peaks, crags),
    "desert": (dunes, mesa, cactus),
    "savanna": (acacia, dry_grass, baobab),
    "tundra": (snowy_fir, drifts, snowy_firs),
}
