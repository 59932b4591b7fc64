"""Food and herbs."""

from ..canvas import Canvas
from ..motifs.elements import leaf
from ..palette import (
    AMBER,
    ASH,
    BONE,
    COPPER,
    DUSK,
    INK,
    LEAF,
    LEATHER,
    LINEN,
    MOSS,
    OAK,
    RED,
    STRAW,
    WHITE,
    YELLOW,
    Paint,
)
from ..shapes import arc, disc, oval, polar, ribbon, shape, symmetric

_MINT = Paint(0xD4FFD8, 0x60C888, 0x1E6C4C)


def rations(c: Canvas) -> None:
    """Bread and cheese on a cloth."""
    c.solid(shape("M-46 20 L-10 0 46 14 30 34 -6 43"), RED)
    c.line("M-36 21 L-5 37 28 29", LINEN.mid, 2)
    with c.at(-8, -6, -24):
        c.solid(shape("M-34 8 C-40 -28 40 -28 34 8 C30 22 -30 22 -34 8"), OAK)
        c.tint(ribbon("M-20 -9 L-14 5 M-4 -14 L2 3 M12 -12 L18 3", 1, 9, 1), STRAW.light)
    c.solid(shape("M-4 16 L26 -3 Q38 2 40 10 L40 27 -4 31"), YELLOW)
    c.tint(shape("M-4 16 L40 10 40 27 -4 31"), AMBER.mid, 0.45)
    c.tint(disc(10, 22, 3) + disc(28, 19, 3.6) + oval(24, 6, 3.5, 2), AMBER.dark, 0.6)


def apple(c: Canvas) -> None:
    c.solid(symmetric("M0 -17 C20 -32 42 -14 34 14 C28 36 14 44 0 38"), RED)
    c.blush(-12, 0, 22, AMBER.light, 0.45)
    c.line("M-9 -16 Q0 -10 9 -16", RED.dark, 2)
    c.solid(ribbon("M0 -14 Q-1 -28 -7 -37", 3, 5), LEATHER)
    leaf(c, 0, -26, 66, 0.75)
    c.tint(ribbon("M-18 -12 Q-28 -6 -26 8", 2, 7, 1), WHITE, 0.8)


def marsh_mint(c: Canvas) -> None:
    with c.at(turn=14):
        c.solid(ribbon("M-3 44 Q2 14 0 -22", 4.5, 3), MOSS)
        for y, turn, size in ((26, 76, 0.95), (6, 60, 0.85), (-11, 46, 0.62)):
            leaf(c, 0, y, turn, size, _MINT)
            leaf(c, 0, y, -turn, size, _MINT)
        for x, y in ((0, -39), (-5, -33), (5, -33), (0, -27)):
            c.solid(disc(x, y, 4.6), DUSK)


def kingcup(c: Canvas) -> None:
    c.solid(ribbon("M6 -6 Q10 24 -2 44", 4.5), LEAF)
    c.solid(shape("M2 34 C-4 8 -42 8 -38 30 C-36 44 -14 48 -12 36"), LEAF)
    c.line("M0 35 L-30 26 M-12 31 L-20 19 M-16 30 L-27 37", LEAF.dark, 1.3)
    with c.at(7, -13):
        for angle in range(0, 360, 72):
            with c.at(turn=angle):
                c.solid(symmetric("M0 -31 C18 -31 18 -12 0 0"), YELLOW)
        c.solid(disc(0, 0, 8), AMBER)
        for angle in range(0, 360, 40):
            c.tint(disc(*polar(12, angle), 1.4), AMBER.dark)


def oatcake(c: Canvas) -> None:
    """A flat round with one quarter broken away."""
    pieces = ((-3, 3, shape(f"{arc(37, 90, 360)} L0 0")), (4, -4, shape(f"{arc(37, 0, 90)} L0 0")))
    for x, y, piece in pieces:
        with c.at(x, y - 1):
            with c.at(0, 4):
                c.solid(piece, OAK)
            c.solid(piece, STRAW)
            with c.inside(piece):
                c.line("M-36 0 L0 0 0 36", STRAW.dark, 1.8, 0.8)
                for i in range(1, 44):
                    with c.at(*polar(5.2 * i**0.5, i * 137.5), i * 50):
                        c.tint(oval(0.5, 0.8, 2.8, 1.5), STRAW.dark, 0.7)
                        c.tint(oval(0, 0, 2.6, 1.3), BONE.mid if i % 3 else OAK.mid)


def honey_cake(c: Canvas) -> None:
    c.solid(oval(0, 26, 44, 15), LINEN)
    cake = symmetric("M0 -12 L32 -12 33 22 Q24 34 0 34")
    c.solid(cake, ASH)
    c.line("M-31 15 Q0 32 31 15", BONE.light, 4)
    c.solid(
        oval(0, -12, 33, 15)
        + ribbon("M-25 -6 L-25 8 M-7 0 L-7 15 M10 0 L10 8 M25 -6 L25 11", 11, 5, 7),
        AMBER,
    )
    c.tint(ribbon("M-24 -13 Q-20 -21 -8 -22", 1, 5, 1), WHITE, 0.8)
    for x, y in ((-2, -19), (10, -19), (4, -29)):
        with c.at(x, y):
            c.solid(symmetric("M0 -7 L6 -3.5 6 3.5 0 7"), YELLOW)
            c.tint(disc(0, 0, 2.8), AMBER.dark, 0.7)


def smoked_eel(c: Canvas) -> None:
    spine = "M-22 -28 C30 -44 46 -8 2 2 C-44 12 -22 50 38 28"
    c.solid(ribbon("M4 36 Q26 38 42 25", 4, 16, 2), LEATHER)
    c.solid(ribbon(spine, 17, 20, 17, 3) + ribbon("M-20 -29 L-38 -20", 18, 8), COPPER)
    c.tint(ribbon(spine, 0, 6, 4, 0), LEATHER.dark, 0.55)
    c.line("M-12 -35 Q8 -39 20 -32 M-20 10 Q-24 16 -22 22", STRAW.light, 2, 0.8)
    c.line("M-41 -18 L-31 -21 M-18 -34 Q-14 -28 -17 -22")
    c.tint(disc(-28, -28, 3), BONE.light)
    c.tint(disc(-28, -28, 1.6), INK)


ICONS = (rations, apple, marsh_mint, kingcup, oatcake, honey_cake, smoked_eel)
