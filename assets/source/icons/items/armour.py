"""Shields, helmets and body armour."""

from ..canvas import Canvas
from ..motifs.arms import planks, rivet, round_shield
from ..palette import (
    ASH,
    BONE,
    BRASS,
    COAL,
    DARK_LEATHER,
    GOLD,
    INK,
    IRON,
    LEATHER,
    MOSS,
    OAK,
    STEEL,
    WHITE,
    WINE,
    Paint,
)
from ..shapes import box, disc, oval, ribbon, shape, symmetric

_TORSO = symmetric("M0 -27 Q9 -27 12 -38 L26 -34 Q22 -18 28 -10 L22 14 28 38 Q14 43 0 43")


def plank_shield(c: Canvas) -> None:
    with c.at(turn=10, size=1.03):
        round_shield(c)


def oak_kite_shield(c: Canvas) -> None:
    kite = symmetric("M0 -44 C20 -44 31 -34 30 -18 C28 6 14 30 0 45")
    c.solid(kite, BRASS)
    with c.at(0, -1.5, size=0.85):
        planks(c, kite, MOSS)
    c.solid(ribbon("M0 20 L0 0", 3), GOLD)
    lobes = oval(6, 2, 6, 4.5) + oval(8, -9, 7.5, 5) + oval(6, -20, 6.5, 5)
    c.solid(lobes.paired() + oval(0, -12, 6, 20), GOLD)
    c.line("M0 8 L0 -26 M-9 -11 L0 -4 9 -11 M-7 -22 L0 -15 7 -22", GOLD.dark, 1.3)


def gate_tower_shield(c: Canvas) -> None:
    face = symmetric("M0 -45 Q18 -45 30 -38 L30 38 Q18 44 0 44")
    c.solid(face, IRON)
    with c.at(size=0.89, wide=0.94):
        planks(c, face, WINE)
    for y in (-28, 28):
        c.solid(box(-31, y - 4, 31, y + 4), IRON)
        for x in (-24, -8, 8, 24):
            rivet(c, x, y)
    c.solid(symmetric("M0 -18 L3 -18 3 -13 8 -13 8 -18 14 -18 14 -7 11 -4 13 18 0 18"), GOLD)
    c.tint(symmetric("M0 3 Q6 3 6 10 L6 18 0 18"), INK)


def pot_helm(c: Canvas) -> None:
    c.solid(ribbon("M-22 12 C-18 44 18 44 22 12", 4.5), LEATHER)
    c.solid(oval(0, 10, 44, 14), IRON)
    c.solid(symmetric("M0 -33 C20 -33 28 -14 27 6 Q14 13 0 13"), STEEL)
    c.solid(symmetric("M0 -35 L3.5 -34 4 10 0 10"), IRON)
    c.solid(ribbon("M-25 3 Q0 14 25 3", 7), IRON)
    for x, y in ((-20, 5), (-8, 8), (8, 8), (20, 5)):
        rivet(c, x, y, BRASS, 1.7)
    c.tint(ribbon("M-10 -25 Q-18 -19 -20 -8", 2, 5, 1), WHITE, 0.9)


def barrel_great_helm(c: Canvas) -> None:
    c.solid(symmetric("M0 -41 Q16 -41 24 -35 Q32 -10 30 33 Q16 41 0 43"), STEEL)
    c.tint(shape("M0 -41 Q16 -41 24 -35 Q32 -10 30 33 Q16 41 0 43"), STEEL.dark, 0.3)
    c.line("M-24 -33 Q0 -26 24 -33")
    c.solid(symmetric("M0 -28 L4 -28 4 -15 30 -17 31 -1 4 2 4 36 0 42"), BRASS)
    c.tint(shape("M4 -9 L26 -11.5 26 -6 4 -3").paired(), INK)
    for x in (12, 20):
        for y in (12, 19, 26):
            c.tint(disc(x, y - x / 6, 1.7).paired(), INK)


def raider_horned_helm(c: Canvas) -> None:
    c.solid(ribbon("M20 -2 C44 -4 46 -22 33 -41", 16, 12, 1).paired(), BONE)
    c.solid(shape("M12 10 L27 8 Q29 28 18 38 L14 26").paired(), LEATHER)
    c.solid(symmetric("M0 -28 C16 -24 28 -10 27 12 L0 14"), IRON)
    c.solid(box(-28, 5, 28, 14, 2), BRASS)
    c.solid(symmetric("M0 -30 L3.5 -27 3.5 20 5.5 31 0 36"), BRASS)
    for x in (-21, -11, 11, 21):
        rivet(c, x, 9.5, radius=1.7)
    c.tint(ribbon("M-9 -18 Q-17 -12 -19 -2", 1, 5, 1), WHITE, 0.6)


def _neck(c: Canvas) -> None:
    c.solid(oval(0, -32, 14, 8), COAL)


def _belt(c: Canvas, paint: Paint) -> None:
    c.solid(box(-24, 12, 24, 20), paint)
    c.solid(box(-6, 10, 6, 22) - box(-2.5, 13.5, 2.5, 18.5, 0.5), BRASS)


def padded_leather(c: Canvas) -> None:
    _neck(c)
    c.solid(ribbon("M25 -27 Q35 -14 37 12", 15, 12).paired(), ASH)
    c.solid(_TORSO, ASH)
    with c.inside(_TORSO):
        for x in range(-70, 71, 14):
            c.line(f"M{x - 45} -45 L{x + 45} 45 M{x + 45} -45 L{x - 45} 45", OAK.dark, 1.2, 0.6)
    c.solid(ribbon("M-13 -37 C-8 -23 8 -23 13 -37", 5), LEATHER)
    _belt(c, LEATHER)


def studded_leather(c: Canvas) -> None:
    _neck(c)
    c.solid(_TORSO, LEATHER)
    c.solid(shape("M17 -38 Q36 -38 39 -21 L23 -19").paired(), DARK_LEATHER)
    c.line("M0 -27 L0 43 M-14 22 L-16 41 M14 22 L16 41")
    for side in (-1, 1):
        for x, y in ((7, -17), (17, -13), (7, -6), (17, -2), (7, 5), (7, 31), (21, 30), (28, -28)):
            rivet(c, side * x, y, radius=2.2)
    _belt(c, DARK_LEATHER)


def ring_mail(c: Canvas) -> None:
    _neck(c)
    shirt = symmetric("M0 -27 Q9 -27 12 -38 L27 -34 45 -12 33 -2 25 -10 22 14 29 39 Q14 44 0 44")
    c.solid(shirt, IRON)
    with c.inside(shirt):
        for row, y in enumerate(range(-38, 46, 5)):
            for x in range(-48 + row % 2 * 3, 48, 6):
                c.tint(disc(x, y, 1.7), INK, 0.6)
                c.line(f"M{x - 2.2} {y - 1} Q{x} {y - 4} {x + 2.2} {y - 1}", WHITE, 1, 0.6)
    c.solid(ribbon("M-13 -37 C-8 -23 8 -23 13 -37", 5), BRASS)
    _belt(c, LEATHER)


def half_plate(c: Canvas) -> None:
    _neck(c)
    c.solid(symmetric("M0 20 L25 24 30 37 Q16 44 0 44"), STEEL)
    c.solid(symmetric("M0 18 L22 16 27 29 Q14 35 0 35"), STEEL)
    c.solid(symmetric("M0 -27 Q9 -27 12 -38 L26 -34 C30 -10 26 6 20 17 Q10 23 0 25"), STEEL)
    c.tint(shape("M0 -27 L26 -30 C30 -10 26 6 20 17 Q10 23 0 25"), STEEL.dark, 0.3)
    c.line("M-19 16 Q0 28 19 16", GOLD.mid, 2.6)
    c.solid(ribbon("M-13 -37 C-8 -23 8 -23 13 -37", 5), GOLD)
    c.solid(shape("M26 -22 L43 -20 44 -7 29 -9").paired(), STEEL)
    c.solid(shape("M18 -37 C34 -44 46 -32 45 -17 Q24 -16 18 -37").paired(), STEEL)
    c.tint(ribbon("M-11 -17 Q-17 -6 -12 8", 1, 6, 1), WHITE, 0.9)
    for x in (-32, 32):
        rivet(c, x, -28, GOLD)


ICONS = (
    plank_shield,
    oak_kite_shield,
    gate_tower_shield,
    pot_helm,
    barrel_great_helm,
    raider_horned_helm,
    padded_leather,
    studded_leather,
    ring_mail,
    half_plate,
)
