"""Salves, tonics and things to throw."""

from ..canvas import Canvas
from ..motifs.bodies import HEART
from ..motifs.elements import CLOUD, FLAME, flame, leaf, snowflake
from ..palette import (
    AMBER,
    BLUE,
    BONE,
    CLAY,
    FIRE,
    GLASS,
    GOLD,
    ICE,
    LEAF,
    LINEN,
    OAK,
    RED,
    SMOKE,
    STEEL,
    STRAW,
    VIOLET,
    WATER,
    WHITE,
    Paint,
)
from ..shapes import Shape, box, disc, hoop, oval, ribbon, shape, symmetric


def _flask(c: Canvas, glass: Shape, liquid: Paint, level: float) -> None:
    """A glass vessel, filled up to the height `level`."""
    c.solid(glass, GLASS)
    with c.inside(box(-50, level, 50, 50)):
        c.patch(glass, liquid)
    with c.inside(glass):
        c.tint(oval(0, level, 34, 2), liquid.light, 0.9)
        c.blush(3, 28, 16, liquid.light, 0.55)
        c.tint(disc(6, level + 11, 2) + disc(1, level + 20, 1.4), liquid.light, 0.9)


def _cork(c: Canvas, y: float, half_width: float, paint: Paint = OAK) -> None:
    """A stopper, and the lip of the neck at `y`."""
    c.solid(box(1.5 - half_width, y - 11, half_width - 1.5, y, 2.5), paint)
    c.solid(box(-2 - half_width, y - 2, half_width + 2, y + 3, 2.5), GLASS)


def _shine(c: Canvas, path: str) -> None:
    c.tint(ribbon(path, 1.5, 6, 1.5), WHITE, 0.85)


def salve(c: Canvas) -> None:
    c.solid(symmetric("M0 -10 L22 -10 C34 4 32 28 20 35 L0 36"), RED)
    _shine(c, "M-21 5 Q-25 14 -21 24")
    c.solid(symmetric("M0 -27 Q18 -27 23 -21 L23 -12 30 -2 19 -5 11 1 0 -4"), LINEN)
    c.solid(ribbon("M-23 -14 Q0 -9 23 -14", 3), STRAW)
    with c.at(1, 17, size=0.32):
        c.patch(HEART, LINEN)


def great_salve(c: Canvas) -> None:
    c.solid(hoop(24, -9, 11, 4.5).paired(), GOLD)
    _flask(c, symmetric("M0 -32 L10 -32 10 -19 C44 -10 40 36 16 42 L0 42"), RED, -10)
    c.solid(box(-20, 38, 20, 45, 3) + box(-12, -24, 12, -18), GOLD)
    _cork(c, -34, 10, GOLD)
    _shine(c, "M-19 -4 Q-29 8 -24 22")
    with c.at(0, 14, size=0.44):
        c.solid(HEART, GOLD)
    c.sparkle(22, 0, 8)


def focus_tonic(c: Canvas) -> None:
    _flask(c, symmetric("M0 -32 L7 -32 7 -12 30 32 Q33 42 22 42 L0 42"), BLUE, 0)
    _cork(c, -33, 7.5, VIOLET)
    _shine(c, "M-8 -2 L-22 30")
    c.sparkle(3, 24, 12)


def antidote(c: Canvas) -> None:
    with c.at(-2, 0, 22):
        _flask(c, box(-11, -32, 11, 44, 10.5), AMBER, -14)
        _cork(c, -31, 11)
        _shine(c, "M-5 -6 L-5 32")
        leaf(c, 10, -20, 112, 0.68)
        c.solid(box(-12, -23, 12, -19), STRAW)


def draught(c: Canvas) -> None:
    _flask(c, symmetric("M0 -32 L7 -32 7 -20 Q23 -18 23 -6 L23 37 Q23 43 17 43 L0 43"), LEAF, -9)
    _cork(c, -33, 7.5)
    _shine(c, "M-17 -8 L-17 34")
    c.solid(box(-10, 7, 16, 30), BONE)
    c.line("M-5 14 Q-1 11 3 14 Q7 16 11 13 M-5 19 L11 19 M-5 24 L5 24", OAK.dark, 1.4)


def fire_pot(c: Canvas) -> None:
    c.glow(12, -26, 23, FIRE.dark, 0.6)
    c.solid(disc(-3, 16, 28) + box(-13, -16, 7, 0), CLAY)
    c.solid(ribbon("M-3 -16 Q-3 -27 12 -23", 6), LINEN)
    c.solid(box(-17, -18, 11, -11, 3), CLAY)
    c.solid(ribbon("M-27 3 Q-3 11 21 3", 3.5), STRAW)
    with c.at(-3, 26, size=0.32):
        c.tint(FLAME, CLAY.dark)
    with c.at(20, -30, 12, 0.4):
        flame(c)


def frost_flask(c: Canvas) -> None:
    c.glow(0, 10, 40, ICE.mid, 0.45)
    _flask(c, symmetric("M0 -28 L7 -28 7 -17 31 -2 31 24 0 45"), WATER, -6)
    c.tint(shape("M0 45 L31 24 31 -2 22 3 22 20 0 35"), BLUE.dark, 0.35)
    c.solid(symmetric("M0 -46 L8 -37 4 -28 0 -28"), ICE)
    c.solid(box(-10, -30, 10, -24, 2), STEEL)
    with c.at(0, 14, size=0.52):
        snowflake(c, width=5.5)
    c.sparkle(-24, -4, 8)


def smelling_salts(c: Canvas) -> None:
    with c.at(4, -29, -6, 0.64):
        c.solid(CLOUD + ribbon("M-14 40 Q-16 26 2 12", 5, 20), LINEN)
    with c.at(-5, 0):
        _flask(c, symmetric("M0 -2 L8 -2 8 6 C34 10 30 36 12 38 L16 43 0 43"), VIOLET, 17)
        c.solid(box(-11, -5, 11, 2, 2), STEEL)
        for x, y in ((-9, 27), (2, 31), (11, 24), (0, 21)):
            c.tint(box(x - 2, y - 2, x + 2, y + 2, 0.5), SMOKE.light, 0.9)
    with c.at(33, 33, 30):
        c.solid(box(-3.5, -2, 3.5, 10) + disc(0, -6, 7.5), STEEL)


ICONS = (salve, great_salve, focus_tonic, antidote, draught, fire_pot, frost_flask, smelling_salts)
