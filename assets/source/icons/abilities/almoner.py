"""The almoner's mercies."""

from ..canvas import Canvas
from ..motifs.bodies import heart, open_hand, wing
from ..motifs.elements import CLOUD, TONGUE, drop, flame, leaf, rays
from ..palette import (
    AMBER,
    BLUE,
    BONE,
    COAL,
    DUSK,
    FIRE,
    GLASS,
    GOLD,
    INK,
    LEAF,
    LINEN,
    OAK,
    STEEL,
    STONE,
    VIOLET,
    WATER,
    WHITE,
)
from ..shapes import box, disc, oval, ribbon, shape, star, symmetric


def soothe(c: Canvas) -> None:
    c.glow(0, 0, 50, WHITE)
    with c.at(3, 1, size=1.08):
        open_hand(c)
        c.solid(box(-14, 29, 14, 39), LINEN)
    with c.at(3, 9, size=0.36):
        heart(c)
    c.sparkle(-31, -26, 8)
    c.sparkle(33, 14, 7)


def balm(c: Canvas) -> None:
    c.glow(0, -6, 46, WHITE, 0.7)
    c.solid(ribbon("M6 6 L30 -32", 9, 13), OAK)
    leaf(c, -12, 2, -38, 1)
    leaf(c, -4, 0, -2, 1.05)
    c.solid(symmetric("M0 30 L14 30 21 41 0 41"), LINEN)
    c.solid(symmetric("M0 2 L33 2 C33 24 18 34 0 34"), LINEN)
    c.solid(box(-36, -2, 36, 6, 4), LINEN)
    c.patch(box(-2.7, 10, 2.7, 28) + box(-9, 16.3, 9, 21.7), LEAF)


def cleanse(c: Canvas) -> None:
    rays(c, 0, -2, 46, WHITE)
    c.solid(oval(0, 31, 39, 10) - oval(0, 30, 29, 5.5), WATER)
    drop(c, 0, -6, 1, WATER)
    for x, y, radius in ((9, 6, 11), (-31, -20, 8), (30, -26, 7)):
        c.sparkle(x, y, radius)


def blessing(c: Canvas) -> None:
    """A dove."""
    rays(c, 0, 0, 48, WHITE, 16)
    with c.at(4, 2, -22, 0.95):
        wing(c)
    body = (
        "M-42 22 L-16 14 Q4 10 12 -2 C16 -14 32 -12 33 0 C32 28 4 36 -14 27 L-30 40 -30 31 -39 32"
    )
    c.solid(shape("M31 -5 L42 0 31 4"), AMBER)
    c.solid(shape(body), LINEN)
    with c.at(2, 10, 8, 1.3, -1):
        wing(c)
    c.tint(disc(25, -3, 2), INK)


def rebuke(c: Canvas) -> None:
    c.glow(0, -6, 50, WHITE, 0.7)
    c.solid(star(-10, 27, 5, 22, 9, 15, 9), AMBER)
    c.solid(shape("M-2 -43 L30 -43 11 -15 30 -15 -12 34 -2 1 -22 1"), LINEN)
    c.tint(shape("M7 -38 L18 -38 0 -10 15 -10 0 11 5 -4 -11 -4"), WATER.mid, 0.4)
    c.sparkle(-28, -24, 8)
    c.sparkle(28, 20, 8)


def sanctuary(c: Canvas) -> None:
    """A candle in a wayside shrine."""
    rays(c, 0, 0, 50, WHITE, 16)
    c.solid(symmetric("M0 -43 Q33 -30 32 0 L32 36 0 36"), LINEN)
    c.line("M-32 18 L32 18 M-32 0 L32 0 M-26 -22 L0 -4 26 -22 M0 -43 L0 -20", STONE.dark, 1.2)
    c.solid(symmetric("M0 -29 Q21 -20 20 2 L20 36 0 36"), BLUE)
    c.blush(0, 2, 24, FIRE.mid, 0.85)
    c.solid(box(-6, 12, 6, 36), BONE)
    with c.at(0, -1, size=0.42):
        flame(c, form=TONGUE)
    c.solid(box(-38, 34, 38, 42), STONE)


def dread(c: Canvas) -> None:
    """A wrathful eye."""
    c.glow(0, 0, 50, VIOLET.dark, 0.9)
    c.solid(star(0, 0, 6, 44, 24, 35, 24), COAL)
    eye = symmetric("M0 -18 Q24 -18 40 0 Q24 20 0 20")
    c.solid(eye, LINEN)
    with c.inside(eye):
        c.solid(disc(0, -1, 16), VIOLET)
        c.tint(oval(0, -1, 4.5, 12), INK)
        c.solid(symmetric("M0 -24 L44 -24 40 -10 Q16 -16 0 -10"), DUSK)
    c.tint(disc(-7, -3, 2.6), WHITE)


def healing_rain(c: Canvas) -> None:
    c.glow(0, 18, 40, WHITE, 0.7)
    with c.at(0, -17, size=1.02):
        c.solid(CLOUD, LINEN)
        c.line("M-20 -6 Q-10 -6 -8 3 M6 -8 Q18 -6 18 4", LINEN.dark, 1.6, 0.6)
    for x, y in ((-27, 16), (0, 15), (27, 16), (-15, 33), (13, 33)):
        drop(c, x, y, 0.28, WATER, 10)


def quicken(c: Canvas) -> None:
    """A winged hourglass."""
    c.glow(0, 0, 48, WHITE, 0.7)
    for side in (-1, 1):
        with c.at(side * 11, 0, wide=side):
            wing(c)
    glass = symmetric("M0 -24 L15 -24 C17 -6 3 -2 3 4 C3 10 17 14 15 32 L0 32")
    c.solid(glass, GLASS)
    c.patch(symmetric("M0 -13 L12 -13 Q9 -5 1.2 2 L1.2 19 Q10 23 14 32 L0 32"), AMBER)
    c.line("M-11 -21 Q-11 -14 -8 -10", STEEL.light, 2)
    c.solid(box(-20, -30, 20, -23, 3) + box(-20, 31, 20, 38, 3), OAK)
    c.line("M-16 -27 L16 -27 M-16 34 L16 34", GOLD.mid, 1.4)


ICONS = (soothe, balm, cleanse, blessing, rebuke, sanctuary, dread, healing_rain, quicken)
