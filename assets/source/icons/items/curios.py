"""Tools, keys and the things that quests are about."""

from ..canvas import Canvas
from ..motifs.arms import rivet
from ..motifs.elements import flame
from ..palette import (
    AMBER,
    BLUE,
    BONE,
    BRASS,
    COAL,
    FIRE,
    GOLD,
    INK,
    IRON,
    LEATHER,
    OAK,
    RED,
    STRAW,
    VERDIGRIS,
    WHITE,
    WINE,
    Paint,
)
from ..shapes import box, disc, hoop, oval, polar, ribbon, shape, symmetric


def rope(c: Canvas) -> None:
    c.solid(ribbon("M4 -22 C34 -18 26 24 41 36", 7), STRAW)
    for radius in (31, 24, 17):
        with c.at(-6, radius / 4 - 3, size=1.12, wide=0.86):
            c.solid(hoop(0, 0, radius, 6.5), STRAW)
            for angle in range(0, 360, 400 // radius):
                (x0, y0), (x1, y1) = polar(radius - 3, angle), polar(radius + 3, angle + 9)
                c.line(f"M{x0:.2f} {y0:.2f} L{x1:.2f} {y1:.2f}", STRAW.dark, 1.1, 0.85)
    for x in (-12, -6, 0):
        c.solid(ribbon(f"M{x} -33 L{x} -14", 6), STRAW)


def iron_key(c: Canvas) -> None:
    with c.at(turn=-45):
        bit = shape("M0 22 L20 22 20 29 13 29 13 35 20 35 20 43 0 43")
        c.solid(bit + box(-4.5, -14, 4.5, 48, 3), IRON)
        c.solid(hoop(0, -28, 15, 8), IRON)
        c.solid(box(-8, -10, 8, -4, 3), IRON)
        c.blush(0, 14, 9, LEATHER.mid, 0.7)


def brass_key(c: Canvas) -> None:
    with c.at(turn=45):
        bit = shape("M0 26 L-17 26 -17 31 -10 34 -17 37 -17 43 0 43")
        c.solid(bit + box(-3.2, -14, 3.2, 48, 3), GOLD)
        c.solid(hoop(11, -23, 8.5, 5).paired(), GOLD)
        c.solid(hoop(0, -39, 8.5, 5), GOLD)
        c.solid(disc(0, -27, 4.5), RED)
        c.solid(box(-6.5, -9, 6.5, -4, 2.5) + box(-5.5, 0, 5.5, 4, 2), GOLD)


def page(c: Canvas) -> None:
    with c.at(turn=7):
        torn = "L-30 40 -27 30 -32 22 -28 10 -32 0 -27 -12 -32 -22 -28 -30"
        c.solid(shape(f"M-30 -40 L30 -40 30 26 16 40 {torn}"), BONE)
        c.solid(shape("M30 26 L16 40 Q18 32 15 24"), STRAW)
        c.patch(box(-21, -31, -6, -15), RED)
        c.line("M-17 -19 L-13.5 -27 -10 -19", GOLD.light, 1.8)
        for left, right, y in (
            (-1, 22, -28),
            (-1, 20, -18),
            (-21, 22, -6),
            (-21, 18, 4),
            (-21, 22, 14),
            (-21, 4, 24),
        ):
            wiggle = " ".join(f"{x} {y + x % 2 * 2}" for x in range(left, right, 3))
            c.line(f"M{wiggle}", OAK.dark, 1.6, 0.85)


def ewe_bell(c: Canvas) -> None:
    with c.at(turn=-12):
        c.solid(oval(0, -29, 19, 14) - oval(0, -29, 12, 7), RED)
        c.solid(box(-6, -22, 6, -10, 2), IRON)
        c.solid(symmetric("M0 -14 L14 -14 Q20 -14 21 -6 L27 29 0 29"), BRASS)
        c.solid(oval(0, 29, 27, 7), BRASS)
        c.tint(oval(0, 29, 23, 4.5), INK, 0.9)
        c.solid(disc(4, 35, 6.5), IRON)
        c.tint(ribbon("M-13 -7 L-18 18", 2, 5, 1), WHITE, 0.7)
        for y in (-4, 6, 16):
            rivet(c, 15 + y / 6, y, BRASS, 1.5)


def old_crown(c: Canvas) -> None:
    with c.at(0, 2, -8):
        c.solid(symmetric("M0 -8 L15 -26 28 0 28 20 0 20"), Paint(BRASS.mid, BRASS.dark, COAL.mid))
        c.solid(symmetric("M0 -30 Q6 -4 17 0 Q30 -4 39 -22 L32 24 Q16 31 0 31"), GOLD)
        c.solid(disc(39, -23, 4).paired() + disc(0, -32, 5), GOLD)
        c.solid(symmetric("M0 17 Q18 17 34 11 L33 25 Q18 32 0 32"), BRASS)
        c.blush(24, 8, 15, VERDIGRIS.mid, 0.85)
        c.blush(-28, 24, 11, VERDIGRIS.mid, 0.85)
        c.solid(symmetric("M0 -6 L6.5 3 0 12"), RED)
        rivet(c, -19, 22, BLUE, 3.4)
        rivet(c, 0, 24.5, VERDIGRIS, 3.4)
        c.tint(disc(19, 22, 3.6), INK, 0.8)


def dragon_scale(c: Canvas) -> None:
    """A horny plate, ridged like a shell."""
    half = "M0 -43 L11 -35 22 -36 25 -27 33 -22 C36 6 14 22 0 45"
    with c.at(turn=-16):
        for size, y in ((1, 0), (0.76, -8), (0.5, -16)):
            with c.at(0, y, size=size):
                c.solid(symmetric(half), RED)
                c.blush(0, 36, 26, GOLD.mid, 0.85)
                c.tint(shape(half), WINE.dark, 0.3)
    c.sparkle(-26, -12, 9)


def ember(c: Canvas) -> None:
    c.glow(0, 3, 46, FIRE.dark, 0.8)
    with c.at(0, -10, size=0.8):
        flame(c)
    c.solid(shape("M-33 22 L-24 3 -8 -3 4 2 19 -2 32 16 25 33 2 39 -21 35"), AMBER)
    c.blush(0, 16, 26, FIRE.light, 1)
    crust = (
        "M-32 22 L-24 5 -15 9 -17 21 -24 29",
        "M-19 34 L-12 24 -1 28 8 24 12 35 2 38",
        "M17 33 L13 19 20 11 31 17 24 32",
        "M7 4 L18 0 22 6 12 12",
    )
    for plate in crust:
        c.patch(shape(plate), COAL)
    c.blush(0, 16, 32, FIRE.dark, 0.5)
    c.blush(-2, 13, 13, WHITE, 0.95)


ICONS = (rope, iron_key, brass_key, page, ewe_bell, old_crown, dragon_scale, ember)
