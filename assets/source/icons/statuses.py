"""The glyphs of statuses. They are shown very small, so each is one bold form."""

from .canvas import Canvas
from .motifs.arms import HEATER
from .motifs.bodies import fist, skull
from .motifs.elements import drop, flame
from .palette import AMBER, BONE, ICE, INK, LEAF, LINEN, PINK, STEEL, VENOM, WHITE, YELLOW, Paint
from .shapes import box, disc, hoop, oval, ribbon, shape, star, symmetric

_BLOOD = Paint(0xFFD8CC, 0xFF6C60, 0xD82C34)
_SHOOT = Paint(0xF0FFD0, 0x9CF078, LEAF.mid)


def poisoned(c: Canvas) -> None:
    with c.at(size=0.78):
        skull(c, VENOM)


def burning(c: Canvas) -> None:
    with c.at(0, -2, size=0.8):
        flame(c)


def bleeding(c: Canvas) -> None:
    drop(c, 0, -4, 0.84, _BLOOD)


def stunned(c: Canvas) -> None:
    c.solid(star(0, 0, 5, 33, 15), YELLOW)


def slowed(c: Canvas) -> None:
    c.solid(symmetric("M0 -24 L19 -24 Q18 -8 5 0 Q18 8 19 24 L0 24"), ICE)


def rooted(c: Canvas) -> None:
    """A padlock."""
    c.solid(hoop(0, -10, 14, 8), STEEL)
    c.solid(box(-21, -7, 21, 23, 5), _SHOOT)
    c.tint(disc(0, 4, 5.5) + box(-2.5, 4, 2.5, 17), INK)


def taunted(c: Canvas) -> None:
    c.solid(ribbon("M0 -25 L0 2", 19, 10) + disc(0, 24, 8.5), AMBER)


def afraid(c: Canvas) -> None:
    """A wailing ghost."""
    c.solid(symmetric("M0 -30 C22 -30 22 -8 22 24 L11 17 0 28"), LINEN)
    c.tint(oval(9, -11, 5, 6.5).paired() + oval(0, 6, 5.5, 8), INK)


def silenced(c: Canvas) -> None:
    c.solid(oval(0, -3, 28, 21) + shape("M-14 10 L-12 30 6 14"), PINK)
    c.line("M-10 -13 L10 7 M10 -13 L-10 7", INK, 7)


def exposed(c: Canvas) -> None:
    """A shield in two halves."""
    c.solid(shape("M-4 -26 L-25 -20 Q-26 14 -6 28 L-2 12 -12 2 -1 -10"), STEEL)
    c.solid(shape("M6 -26 L25 -20 Q26 14 4 29 L8 11 -1 2 9 -9"), STEEL)


def dazzled(c: Canvas) -> None:
    """A staring eye."""
    c.solid(symmetric("M0 -19 Q20 -19 34 0 Q20 19 0 19"), YELLOW)
    c.tint(disc(0, 0, 14), INK)
    c.tint(star(0, 0, 4, 13, 4), WHITE)


def winded(c: Canvas) -> None:
    c.solid(ribbon("M-28 -5 L-12 -5 2 -5 C22 -5 18 -30 2 -22", 8), BONE)
    c.solid(ribbon("M-22 9 L-8 9 10 9 C30 9 22 32 8 24", 8), BONE)


def hasted(c: Canvas) -> None:
    for x in (-14, 12):
        with c.at(x, 0):
            c.solid(shape("M-14 -24 L1 -24 20 0 1 24 -14 24 4 0"), YELLOW)


def shielded(c: Canvas) -> None:
    with c.at(0, 1, size=0.8):
        c.solid(HEATER, ICE)
        c.tint(shape("M0 -38 Q16 -30 31 -31 C33 4 24 26 0 40"), ICE.dark, 0.35)


def blessed(c: Canvas) -> None:
    c.solid(star(0, 0, 4, 38, 13, 26, 13), YELLOW)
    c.tint(disc(0, 0, 9), WHITE)


def mending(c: Canvas) -> None:
    c.solid(box(-10, -29, 10, 29, 3) + box(-29, -10, 29, 10, 3), _SHOOT)


def braced(c: Canvas) -> None:
    """A tower."""
    c.solid(symmetric("M0 -28 L5 -28 5 -18 13 -18 13 -28 23 -28 23 -8 16 -3 20 28 0 28"), BONE)
    c.tint(symmetric("M0 6 Q7 6 7 15 L7 28 0 28"), INK)


def enraged(c: Canvas) -> None:
    with c.at(0, 4, size=0.95):
        c.solid(box(-13, 10, 13, 29), _BLOOD)
        fist(c, _BLOOD)


HARMFUL = (
    poisoned,
    burning,
    bleeding,
    stunned,
    slowed,
    rooted,
    taunted,
    afraid,
    silenced,
    exposed,
    dazzled,
    winded,
)
HELPFUL = (hasted, shielded, blessed, mending, braced, enraged)
