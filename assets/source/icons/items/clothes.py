"""Cloaks and boots."""

from ..canvas import Canvas
from ..motifs.bodies import boot
from ..motifs.elements import TONGUE, flame
from ..palette import (
    AMBER,
    BONE,
    BRASS,
    COAL,
    DARK_LEATHER,
    DUSK,
    GOLD,
    INK,
    LEATHER,
    LINEN,
    MOSS,
    RED,
    STEEL,
    VERDIGRIS,
    Paint,
)
from ..shapes import box, disc, ribbon, shape, symmetric


def _hood(c: Canvas, paint: Paint, clasp: Paint) -> None:
    c.solid(symmetric("M0 -45 C14 -40 20 -26 17 -17 Q10 -10 0 -9"), paint)
    c.tint(symmetric("M0 -35 C9 -31 13 -19 0 -13"), INK, 0.9)
    c.solid(disc(0, -9, 4.2), clasp)


def wool_cloak(c: Canvas) -> None:
    c.solid(symmetric("M0 -20 L16 -20 Q30 -12 35 37 Q26 44 17 39 Q8 44 0 41"), MOSS)
    c.tint(symmetric("M0 -8 Q4 20 11 41 L0 41"), INK, 0.75)
    c.tint(ribbon("M11 -4 Q17 16 18 38 M20 -4 Q25 14 27 38", 0, 4, 2).paired(), MOSS.dark, 0.7)
    c.solid(symmetric("M0 -20 L16 -20 Q26 -14 28 0 Q12 6 0 -8"), MOSS)
    _hood(c, MOSS, BRASS)


def moth_cloak(c: Canvas) -> None:
    c.solid(shape("M0 -10 C24 0 38 26 26 42 Q6 44 0 10").paired(), DUSK)
    c.solid(shape("M0 -18 C24 -26 44 -4 45 20 Q16 28 0 -8").paired(), DUSK)
    c.line(
        "M-42 17 Q-22 21 -9 4 M42 17 Q22 21 9 4 M-24 38 Q-12 38 -6 26 M24 38 Q12 38 6 26",
        BONE.mid,
        2.4,
    )
    c.solid(disc(27, 3, 7.5).paired(), AMBER)
    c.tint(disc(27, 3, 3.6).paired(), INK)
    c.solid(ribbon("M6 -37 Q14 -47 25 -42", 2, 6, 1).paired(), BONE)
    _hood(c, DUSK, STEEL)


def salamander_cloak(c: Canvas) -> None:
    cape = symmetric("M0 -20 L16 -20 C34 -12 28 12 43 30 L30 28 29 42 18 34 11 45 0 36")
    c.solid(cape, RED)
    with c.inside(cape):
        for x, y in ((-32, 26), (32, 26), (-17, 32), (17, 32)):
            with c.at(x, y, -x / 3, 0.52):
                flame(c, form=TONGUE)
        c.tint(symmetric("M0 -8 Q3 20 7 44 L0 44"), INK, 0.8)
    for x, y, radius in ((13, -2, 3), (22, -5, 2.2), (21, 5, 2.6)):
        c.tint(disc(x, y, radius).paired(), GOLD.mid)
    _hood(c, RED, GOLD)


def hobnail_boots(c: Canvas) -> None:
    for x, y, paint in ((10, -7, DARK_LEATHER), (-12, 5, LEATHER)):
        with c.at(x, y, size=0.92):
            for nail in (-19, -11, 7, 15, 23, 31):
                c.solid(disc(nail, 35.5, 2.6), STEEL)
            boot(c, paint)
            c.solid(box(-21, -10, 6, -4), COAL)
            c.solid(box(-10, -12, -1, -2) - box(-7, -9, -4, -5, 0.5), STEEL)


def felt_boots(c: Canvas) -> None:
    slipper = shape(
        "M-22 -18 L4 -18 Q2 2 12 8 Q26 14 34 2 C40 20 26 30 10 30 L-16 30 Q-28 28 -22 8"
    )
    for x, y in ((9, -11), (-11, 9)):
        with c.at(x, y, size=0.98):
            c.solid(slipper, VERDIGRIS)
            c.line("M-19 21 L-13 25 -7 21 -1 25 5 21 11 25 17 21 23 23", BONE.mid, 1.6)
            c.solid(box(-26, -27, 8, -13, 6), LINEN)
            c.solid(disc(34, 1, 3.6), RED)


ICONS = (wool_cloak, moth_cloak, salamander_cloak, hobnail_boots, felt_boots)
