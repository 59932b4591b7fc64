"""The emblems of the four classes."""

from .canvas import Canvas
from .motifs.arms import arrow, bow, sword, warden_shield
from .motifs.elements import flame, rays
from .palette import FIRE, IRON, LEAF, LINEN, OAK, SKIN, STRAW, WHITE, YELLOW, YEW
from .shapes import box, disc, oval, ribbon, shape, star


def warden(c: Canvas) -> None:
    with c.at(21, -21, -135):
        sword(c, 88)
    with c.at(-2, 5, size=0.8):
        warden_shield(c)


def poacher(c: Canvas) -> None:
    with c.at(14, 22, 20):
        c.solid(ribbon("M0 -14 Q-2 -30 14 -36", 3.5), STRAW)
        c.solid(oval(0, 2, 18, 17) - oval(0, 2, 14, 13), STRAW)
        c.solid(box(-4.5, -22, 4.5, -12, 3), STRAW)
        c.line("M-4 -19 L4 -19 M-4 -15.5 L4 -15.5", STRAW.dark, 1.1)
    c.solid(shape("M33 -15 L42 -15 41 2 37 12 34 2"), OAK)
    with c.at(-9, -7, 38, 0.92):
        bow(c, YEW)
    with c.at(-38, -35, -48, 0.85):
        arrow(c, 62)


def kindler(c: Canvas) -> None:
    c.glow(8, -16, 46, FIRE.mid)
    c.solid(ribbon("M-22 42 Q-22 22 -38 8 M-20 42 Q0 26 20 30", 7, 7, 0), LEAF)
    c.solid(ribbon("M-22 40 Q-6 24 7 0", 8, 7), STRAW)
    with c.at(-9, 24, 36):
        c.solid(box(-7, -3.5, 7, 3.5), IRON)
    with c.at(9, -16, size=0.7):
        flame(c)
    c.sparkle(-24, -24, 6, FIRE.light)


def almoner(c: Canvas) -> None:
    rays(c, 4, -14, 36, WHITE)
    c.glow(4, -14, 36, WHITE, 1)
    c.solid(star(4, -16, 8, 24, 14), YELLOW)
    c.patch(disc(4, -16, 11), LINEN)
    c.solid(ribbon("M8 26 Q24 22 32 8", 10, 7), SKIN)
    c.solid(ribbon("M-30 28 C-6 26 14 48 39 17", 17, 24, 7), SKIN)
    c.solid(ribbon("M-22 24 Q-8 12 8 19", 12, 12, 8), SKIN)
    c.solid(shape("M-43 14 L-26 16 -28 41 -43 42"), LINEN)
    c.sparkle(4, -16, 14)
