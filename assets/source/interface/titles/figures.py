"""The people and buildings of the title pictures. Each stands on the origin, about 100 tall."""

import random

from icons import palette as p
from icons.canvas import Canvas
from icons.motifs.arms import sword, warden_shield
from icons.motifs.elements import flame
from icons.shapes import box, disc, oval, ribbon, shape, symmetric

# Where the knight's lantern hangs.
LANTERN = (43, -52)


def _legs(c: Canvas) -> None:
    c.solid(ribbon("M-7 -26 L-9 -4 M7 -26 L9 -4", 10, 8), p.DARK_LEATHER)
    c.solid(oval(-7, -3, 8, 3.6) + oval(12, -3, 8, 3.6), p.DARK_LEATHER)


def knight(c: Canvas) -> None:
    """Seen from behind, as all the party are, and turned a little to the right."""
    _legs(c)
    with c.at(-15, -66, 196, 0.6):
        sword(c)
    c.solid(
        shape("M-14 -66 L15 -66 Q20 -40 20 -18 Q6 -12 -6 -17 Q-18 -13 -29 -21 Q-18 -40 -14 -66"),
        p.BLUE,
    )
    c.line("M10 -40 L12 -17 M-12 -34 L-17 -17", p.BLUE.dark, 1.6, 0.7)
    c.solid(oval(-15, -62, 8, 6.5) + oval(16, -62, 8, 6.5), p.STEEL)
    c.solid(disc(4, -78, 13), p.SKIN)
    c.solid(shape("M-11 -66 C-24 -98 18 -102 18 -83 Q10 -84 8 -76 Q6 -66 -11 -66"), p.STRAW)
    c.solid(ribbon("M-6 -70 Q-16 -64 -15 -56", 7, 3), p.STRAW)
    with c.at(0, -44, -6, 0.42):
        warden_shield(c)


def lantern_bearer(c: Canvas) -> None:
    c.solid(ribbon("M16 -60 Q30 -56 40 -68", 9, 7), p.STEEL)
    knight(c)
    c.solid(disc(42, -69, 4), p.SKIN)
    with c.at(*LANTERN):
        c.line("M0 -16 L0 -10", p.INK, 1.2)
        c.solid(symmetric("M0 -12 L7 -6 6 7 7 9 0 9"), p.COAL)


def wizard(c: Canvas) -> None:
    c.solid(ribbon("M30 0 L32 -88 Q40 -98 32 -103", 3, 4.5), p.OAK)
    c.solid(shape("M-12 -64 L13 -64 Q17 -30 23 -2 Q0 3 -25 -2 Q-17 -30 -12 -64"), p.VIOLET)
    c.line("M-6 -38 L-11 -2 M6 -34 L9 -1", p.VIOLET.dark, 1.8, 0.7)
    c.solid(shape("M8 -64 Q20 -56 30 -56 L28 -36 Q14 -40 8 -50"), p.VIOLET)
    c.solid(disc(31, -53, 4) + disc(4, -71, 12), p.SKIN)
    c.solid(
        shape("M9 -68 L18 -68 Q22 -54 15 -44 Q9 -56 9 -68 M-12 -78 L7 -78 5 -60 -14 -57"), p.LINEN
    )
    c.solid(oval(1, -78, 26, 5.5), p.VIOLET)
    c.solid(
        shape("M-13 -80 Q-7 -94 -7 -103 L-20 -104 Q-8 -118 2 -110 Q9 -96 15 -80 Q0 -76 -13 -80"),
        p.VIOLET,
    )
    c.line("M-12 -82 Q1 -78 14 -82", p.GOLD.mid, 2.6)


def rogue(c: Canvas) -> None:
    _legs(c)
    c.solid(
        shape("M-12 -58 L13 -58 Q21 -40 18 -20 L8 -23 0 -17 -9 -22 -23 -19 Q-19 -42 -12 -58"),
        p.WINE,
    )
    c.solid(disc(6, -68, 10.5), p.SKIN)
    c.solid(
        shape(
            "M-22 -70 C-8 -88 12 -88 18 -75 Q7 -70 14 -56 L19 -48 Q0 -40"
            " -17 -48 L-11 -60 Q-13 -68 -22 -70"
        ),
        p.RED,
    )
    c.solid(ribbon("M-20 -62 Q-14 -30 16 -14", 1.5, 5, 1.5), p.OAK)
    c.line("M-20 -62 L16 -14", p.BONE.mid, 0.6)


def tent(c: Canvas) -> None:
    c.solid(shape("M14 -56 Q-10 -48 -34 -52 Q-44 -22 -64 -4 L-20 1"), p.ASH)
    c.solid(shape("M14 -56 Q28 -20 52 -1 L-20 1 Q2 -24 14 -56"), p.BONE)
    c.tint(shape("M14 -44 Q20 -16 30 0 L2 0 Q12 -20 14 -44"), p.INK)
    c.line("M14 -54 L15 -63 M-34 -51 L-35 -57 M14 -56 L68 0", p.OAK.mid, 1)


def campfire(c: Canvas) -> None:
    with c.at(0, -46, size=1.1, wide=0.8):
        flame(c)
    c.solid(ribbon("M-36 -2 L20 -12 M36 -1 L-18 -12", 10), p.YEW)
    for x, y in ((-48, -2), (48, -1), (-28, 5), (28, 6), (0, 8)):
        c.solid(oval(x, y, 12, 7), p.COAL)


def keep(c: Canvas) -> None:
    c.solid(
        shape("M-40 8 L-38 -26 -34 -26 -34 -22 -29 -22 -29 -26 -24 -26 -24 -16 30 -14 32 8"),
        p.STONE,
    )
    c.solid(box(15, -44, 27, 6, 0.5) + shape("M12 -43 L21 -64 30 -43"), p.STONE)
    c.solid(symmetric("M0 -84 L13 -84 13 -74 9.5 -69 12 8 0 8"), p.STONE)
    c.solid(symmetric("M0 -116 Q5 -94 15.5 -83 L0 -83"), p.DUSK)
    c.solid(
        box(-19, -68, -10, -54, 0.5) + shape("M-21 -67 L-15 -82 -9 -67 M-19 -55 L-9 -55 -9 -45"),
        p.STONE,
    )
    c.solid(shape("M0 -124 Q-6 -125 -14 -121 L0 -119") + box(-0.4, -125, 0.4, -112, 0.2), p.RED)


def lamp_tower(c: Canvas) -> None:
    """The demo's tower, as its prop is modelled: a green roof over an empty bowl."""
    wall = symmetric("M0 -62 L14 -62 Q16 -26 23 0 L0 2")
    c.solid(wall, p.STONE)
    with c.inside(wall):
        for row in range(13):
            y = -60 + row * 4.8
            c.line(f"M-24 {y} Q0 {y - 2} 24 {y}", p.INK, 0.4, 0.45)
            for column in range(6):
                x = -23 + column * 8 + row * 3.7 % 8
                colour = p.INK if (row * 5 + column * 3) % 7 < 4 else p.WHITE
                c.tint(box(x, y - 0.4, x + 7, y + 3.6, 1), colour, (row + column * 2) % 4 * 0.05)
        chance = random.Random(2)
        for i in range(160):
            x, y = chance.gauss(-14 + i / 40, 4 - i / 60), -i * 0.3
            c.tint(disc(x, y, chance.uniform(0.6, 1.4)), chance.choice(p.MOSS[1:]))
        c.blush(22, -30, 40, p.INK, 0.6)
    c.solid(ribbon("M-17.5 -32 Q0 -34.5 17.5 -32", 2.2), p.BONE)
    c.solid(symmetric("M0 -22 Q8.5 -22 8.5 -12 L8.5 1 0 1") + box(-4.5, -53, 4.5, -41, 3), p.BONE)
    c.solid(symmetric("M0 -19 Q5.5 -19 5.5 -12 L5.5 1 0 1"), p.VERDIGRIS)
    c.line("M-2 -18 L-2 0 M2 -18 L2 0 M-5 -13 L2 -13 M-5 -5 L2 -5", p.INK, 0.6, 0.6)
    c.tint(box(-2.4, -51, 2.4, -42, 2), p.INK)
    c.solid(ribbon("M14 -52 L21 -62 M6 -54 L8 -62", 1.8).paired(), p.LEATHER)
    c.solid(box(-24, -65, 24, -61, 1), p.OAK)
    c.tint(symmetric("M0 -86 L14 -86 12 -65 0 -65"), p.VERDIGRIS.dark, 0.45)
    c.solid(symmetric("M0 -76 L8 -76 Q7 -70 1.6 -69 L4 -65 0 -65"), p.BRASS)
    c.solid(ribbon("M12 -65 L14.5 -88", 2).paired(), p.COAL)
    c.solid(ribbon("M23 -65 L23 -72 M17 -65 L17 -71 M23 -71 L13 -71", 1.2).paired(), p.LEATHER)
    c.solid(symmetric("M0 -110 Q6 -94 23 -86 L21 -84 0 -85"), p.VERDIGRIS)
    c.line("M0 -109 Q3 -94 9 -85 M0 -109 Q-3 -94 -9 -85", p.VERDIGRIS.dark, 0.7)
    c.solid(symmetric("M0 -120 L2 -114 0.7 -112 1.6 -108 0 -108"), p.COAL)
    c.solid(ribbon("M-22 -61 L-22 -50 M-19 -61 L-19 -54 M21 -61 L21.5 -48", 2.2, 0.4), p.MOSS)
