"""Weapons, laid from corner to corner."""

from ..canvas import Canvas
from ..motifs.arms import arrow, blade, bow, grip, rivet, sword
from ..motifs.elements import TONGUE, drop, flame, leaf, shard
from ..palette import (
    AMBER,
    ASH,
    BLUE,
    BONE,
    BRASS,
    COAL,
    DARK_LEATHER,
    DUSK,
    FIRE,
    GOLD,
    ICE,
    IRON,
    LEAF,
    LEATHER,
    LINEN,
    OAK,
    RED,
    STEEL,
    VENOM,
    WHITE,
    WINE,
    YEW,
)
from ..shapes import box, disc, polar, ribbon, shape, star, symmetric


def arming_sword(c: Canvas) -> None:
    with c.at(-20, 20, 45):
        sword(c, 82, IRON)


def keen_sword(c: Canvas) -> None:
    with c.at(-19, 23, 47, 0.98):
        c.solid(shape("M-5 0 Q-3 -50 -12 -88 C8 -70 10 -36 6 0"), STEEL)
        c.line("M2 -4 C5 -36 3 -62 -7 -80", WHITE, 2.4)
        grip(c, 0, 19, BLUE)
        c.solid(ribbon("M-18 8 C-12 -8 12 8 19 -9", 3, 9, 3), GOLD)
        c.solid(star(0, 23, 4, 7.5, 5), GOLD)
        rivet(c, 0, 0, BLUE, 3)
    c.sparkle(22, -26, 13)


def ember_sword(c: Canvas) -> None:
    c.glow(8, -8, 40, FIRE.dark, 0.55)
    for x, y, size in ((-11, -4, 0.4), (3, -17, 0.46), (19, -29, 0.4)):
        with c.at(x, y, -12, size):
            flame(c, form=TONGUE)
    with c.at(-20, 20, 45):
        blade(c, 82, 7.5, AMBER)
        c.line("M0 -6 L0 -68", FIRE.light, 2.5)
        grip(c, 0, 18, WINE)
        c.solid(symmetric("M0 -6 L10 -4 20 -12 Q18 4 0 5"), BRASS)
        c.solid(disc(0, 21, 5.5), RED)
        rivet(c, 0, -1, RED, 3)


def iron_greatsword(c: Canvas) -> None:
    with c.at(-15, 15, 45, 0.96):
        blade(c, 84, 10.5, IRON)
        c.line("M0 -6 L0 -52", IRON.dark, 3.5)
        grip(c, 0, 29, DARK_LEATHER)
        c.solid(symmetric("M0 -4 L19 -4 25 -7 25 7 19 4 0 4"), IRON)
        c.solid(symmetric("M0 27 L4 27 8 35 0 38"), IRON)


def flanged_mace(c: Canvas) -> None:
    with c.at(turn=45):
        c.solid(box(-3.5, -30, 3.5, 48), IRON)
        grip(c, 22, 46, LEATHER, 9)
        c.solid(disc(0, 49, 5.5), IRON)
        c.solid(symmetric("M0 -56 L5 -44 0 -40"), STEEL)
        c.solid(symmetric("M0 -46 L10 -46 22 -33 15 -24 8 -9 0 -9"), IRON)
        c.solid(symmetric("M0 -46 L5 -46 12 -32 4 -9 0 -9"), STEEL)
        c.solid(symmetric("M0 -47 L3 -32 0 -9"), STEEL)
        c.solid(box(-7, -10, 7, -4), BRASS)


def pilgrim_mace(c: Canvas) -> None:
    with c.at(turn=45):
        c.solid(box(-3.8, -20, 3.8, 50), ASH)
        grip(c, 26, 48, LINEN, 9)
        c.solid(disc(0, 51, 5), GOLD)
        c.solid(ribbon("M2 -5 C18 -4 12 14 27 15", 5, 7, 3), RED)
        c.solid(box(-6.5, -12, 6.5, -2), RED)
        with c.at(0, -29):
            for angle in range(-135, 136, 45):
                c.solid(disc(*polar(18, angle), 4.5), BRASS)
            c.solid(disc(0, 0, 17), GOLD)
            c.tint(star(0, 0, 8, 11, 5.5), GOLD.dark, 0.8)
            rivet(c, 0, 0, LINEN, 3.2)


def drovers_warhammer(c: Canvas) -> None:
    with c.at(-1, 2, 45):
        c.solid(box(-4, -44, 4, 53, 3), OAK)
        grip(c, 26, 50, DARK_LEATHER, 9.5)
        c.solid(box(-5, -22, 5, -6), IRON)
        c.solid(shape("M6 -38 Q26 -38 35 -16 Q22 -25 6 -22"), STEEL)
        c.solid(shape("M-22 -42 L-8 -39 9 -39 9 -20 -8 -20 -22 -17"), IRON)
        c.solid(box(-28, -44, -20, -15, 2), STEEL)
        rivet(c, 0, -30, BRASS, 3)
        rivet(c, 0, -12, BRASS)


def duelling_rapier(c: Canvas) -> None:
    with c.at(-19, 19, 45):
        c.solid(symmetric("M0 -88 L2.2 -70 3.2 0 0 0"), STEEL)
        grip(c, 0, 22, WINE, 6)
        c.solid(ribbon("M13 0 C24 14 14 26 1 25", 3.4), GOLD)
        c.solid(ribbon("M-22 -5 C-18 4 16 -2 22 2", 3.6), GOLD)
        c.solid(symmetric("M0 -14 Q13 -13 14 0 L0 0"), GOLD)
        c.solid(disc(0, 26, 4.8), GOLD)


def boning_dagger(c: Canvas) -> None:
    with c.at(-8, 8, 45):
        c.solid(shape("M-6 0 Q-5 -34 -11 -58 C6 -44 8 -20 7 -10 L11 0"), STEEL)
        c.line("M4 -10 Q3 -36 -6 -50", WHITE, 2)
        c.solid(ribbon("M0 4 L0 32", 12, 8, 12) + disc(4, 36, 6.5).paired(), BONE)
        c.solid(box(-8, -2, 10, 4), BRASS)
        rivet(c, 0, 13, BRASS)
        rivet(c, 0, 25, BRASS)


def adder_dagger(c: Canvas) -> None:
    with c.at(-10, 10, 45):
        spine = "M0 0 C-12 -14 10 -20 2 -34 C-6 -46 4 -50 1 -64"
        c.solid(ribbon(spine, 15, 14, 0), STEEL)
        c.tint(ribbon(spine, 4, 5, 0), LEAF.mid)
        grip(c, 0, 25, COAL, 9)
        c.solid(ribbon("M-18 -7 C-14 10 10 -6 18 7", 3, 10, 3), LEAF)
        c.solid(symmetric("M0 22 C12 22 9 34 3 40 L0 40"), LEAF)
        c.tint(disc(3.8, 31, 1.7).paired(), RED.mid)
    drop(c, 34, -11, 0.22, VENOM)


def ash_staff(c: Canvas) -> None:
    with c.at(turn=42):
        crook = ribbon("M0 -18 C-24 -26 -16 -54 4 -50 C20 -46 16 -28 4 -32", 9, 10, 5)
        c.solid(ribbon("M0 58 C-4 30 4 10 0 -18", 6, 9) + crook, ASH)
        c.line("M-1 48 Q-2 36 0 28 M-9 -26 Q-15 -36 -9 -45", ASH.dark, 1)
        grip(c, -6, 14, LEATHER, 10)
        leaf(c, 3, -15, 80, 0.48)


def rime_staff(c: Canvas) -> None:
    c.glow(21, -21, 28, ICE.mid, 0.6)
    with c.at(turn=45):
        c.solid(ribbon("M0 58 L0 -14", 5.5, 8), DUSK)
        grip(c, 6, 26, BLUE, 9)
        for turn, length, width in ((-38, 30, 6), (38, 30, 6), (0, 48, 10)):
            with c.at(0, -12, turn):
                shard(c, length, width)
        c.solid(symmetric("M0 -15 L10 -20 6 -7 0 -5"), STEEL)
    c.sparkle(27, -32, 8)


def hazel_bow(c: Canvas) -> None:
    with c.at(0, 0, 45, 1):
        bow(c, ASH)
        leaf(c, -8, -26, -50, 0.42)


def yew_bow(c: Canvas) -> None:
    with c.at(0, 0, 45, 0.97):
        c.line("M10 -48 L22 0 10 48", BONE.mid, 1.6)
        for side in (-1, 1):
            with c.at(turn=90 - side * 90, wide=side):
                c.solid(ribbon("M-14 0 C-22 -34 20 -38 6 -57", 10, 9, 3), YEW)
                c.solid(disc(6, -57, 3), GOLD)
        with c.at(-14, 0):
            grip(c, -10, 10, GOLD, 11)
        with c.at(-46, 0, -90):
            arrow(c, 76)


ICONS = (
    arming_sword,
    keen_sword,
    ember_sword,
    iron_greatsword,
    flanged_mace,
    pilgrim_mace,
    drovers_warhammer,
    duelling_rapier,
    boning_dagger,
    adder_dagger,
    ash_staff,
    rime_staff,
    hazel_bow,
    yew_bow,
)
