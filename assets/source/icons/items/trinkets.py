"""Rings and amulets."""

from ..canvas import Canvas
from ..motifs.bodies import skull
from ..motifs.elements import FLAME
from ..palette import (
    AMBER,
    BLUE,
    BONE,
    COPPER,
    GOLD,
    LEATHER,
    RED,
    STEEL,
    STONE,
    STRAW,
    WHITE,
    WINE,
    Paint,
)
from ..shapes import box, disc, hoop, oval, ribbon, shape, symmetric


def _band(c: Canvas, paint: Paint, width: float) -> None:
    """A finger ring standing on edge."""
    c.solid(hoop(3, 10, 25, width * 0.8), Paint(paint.mid, paint.dark, paint.dark))
    c.solid(hoop(0, 12, 26, width), paint)
    c.tint(ribbon("M-26 16 Q-28 0 -18 -7", 0.5, 4, 0.5), WHITE, 0.8)


def _cord(c: Canvas, paint: Paint) -> None:
    c.solid(ribbon("M0 0 C-50 -34 -22 -42 0 -42 C22 -42 50 -34 0 0", 3.4), paint)


def copper_ring(c: Canvas) -> None:
    with c.at(turn=-24):
        c.solid(oval(0, -8, 36, 20) - oval(0, -4, 29, 11), COPPER)
        front = "M-36 -8 C-34 14 34 14 36 -8 L36 8 C34 34 -34 34 -36 8"
        c.solid(shape(front), COPPER)
        c.line("M-31 9 L-24 17 -16 13 -8 22 0 15 8 22 16 13 24 17 31 9", COPPER.dark, 1.6)
    c.sparkle(-22, 14, 8)


def garnet_ring(c: Canvas) -> None:
    _band(c, GOLD, 7)
    c.solid(symmetric("M0 -24 L19 -24 10 -8 0 -8"), GOLD)
    c.solid(symmetric("M0 -42 L11 -42 20 -31 8 -15 0 -14"), WINE)
    c.tint(symmetric("M0 -41 L6 -41 9 -31 0 -31"), RED.light, 0.7)
    c.tint(symmetric("M0 -31 L9 -31 0 -15"), RED.mid, 0.9)
    c.line("M-19 -31 L19 -31", RED.light, 1)
    c.sparkle(-10, -36, 8)


def bone_ring(c: Canvas) -> None:
    _band(c, BONE, 11)
    with c.at(0, 12):
        for angle in (80, 130, 180, 230, 280):
            with c.at(turn=angle):
                c.solid(box(-2.5, -33, 2.5, -19, 2.5), BONE)
    with c.at(0, -20, size=0.62):
        skull(c)


def signet_ring(c: Canvas) -> None:
    with c.at(turn=28):
        _band(c, STEEL, 9)
        c.solid(symmetric("M0 -20 L26 -20 22 -2 Q10 -8 0 -7"), STEEL)
        c.solid(oval(0, -21, 27, 19), GOLD)
        c.solid(oval(0, -22, 20, 13), BLUE)
        with c.at(0, -21, size=0.27, wide=1.3):
            c.patch(FLAME, GOLD)


def hag_stone(c: Canvas) -> None:
    _cord(c, STRAW)
    stone = shape("M-4 -10 C20 -14 34 6 29 26 C24 46 -14 48 -26 32 C-36 16 -24 -6 -4 -10")
    c.solid(stone - oval(0, 12, 9, 10), STONE)
    c.line("M-20 28 Q-4 38 16 32 M17 2 Q24 10 23 20", STONE.light, 1.4, 0.6)
    c.tint(disc(-18, 14, 1.6) + disc(14, 26, 1.8) + disc(-6, 30, 1.2), STONE.dark)
    c.solid(ribbon("M-2 2 L-3 -11 M2 2 L3 -11", 3.4), STRAW)


def amber_bead(c: Canvas) -> None:
    c.glow(0, 18, 31, AMBER.mid, 0.5)
    _cord(c, LEATHER)
    c.solid(disc(12, -9, 5).paired() + disc(20, -16, 4).paired(), COPPER)
    c.solid(symmetric("M0 -4 C14 -2 22 14 21 24 C20 38 10 43 0 43"), AMBER)
    c.blush(4, 28, 15, AMBER.light, 0.9)
    c.tint(oval(2, 24, 2.4, 5) + oval(-2, 22, 4, 1.6) + oval(6, 22, 4, 1.6), AMBER.dark, 0.85)
    c.tint(ribbon("M-7 5 Q-15 13 -15 23", 2, 6, 1), WHITE, 0.85)
    c.solid(box(-6, -8, 6, 0, 3), GOLD)


def saints_tooth(c: Canvas) -> None:
    c.glow(0, 16, 33, GOLD.light, 0.55)
    _cord(c, GOLD)
    c.solid(symmetric("M0 2 C14 -6 26 2 21 18 C18 28 18 40 11 44 C5 42 8 26 0 25"), BONE)
    c.solid(symmetric("M0 -5 Q14 -8 21 1 L22 9 15 5 8 10 0 5"), GOLD)
    c.solid(disc(0, -3, 4.5), RED)
    c.sparkle(-13, 16, 8)


ICONS = (copper_ring, garnet_ring, bone_ring, signet_ring, hag_stone, amber_bead, saints_tooth)
