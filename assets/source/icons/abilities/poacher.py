"""The poacher's tricks."""

from ..canvas import Canvas
from ..motifs.arms import arrow, dagger
from ..motifs.bodies import boot
from ..motifs.elements import drop, sound, trail
from ..palette import (
    ASH,
    BONE,
    BRASS,
    CLAY,
    COAL,
    DARK_LEATHER,
    INK,
    LEATHER,
    LINEN,
    OAK,
    RED,
    SMOKE,
    STEEL,
    VENOM,
    VIOLET,
    WHITE,
    WINE,
)
from ..shapes import box, disc, hoop, oval, ribbon, shape, star, symmetric


def sly_cut(c: Canvas) -> None:
    c.solid(ribbon("M-42 0 C-30 44 16 46 42 14", 0, 8, 16, 0), RED)
    with c.at(14, -16, -140):
        dagger(c)
    c.sparkle(-14, 4, 10)


def envenom(c: Canvas) -> None:
    c.glow(8, 10, 40, VENOM.mid, 0.6)
    with c.at(-16, 20, 84, 0.98):
        dagger(c)
    c.solid(
        shape(
            "M2 10 Q20 6 37 14 Q32 20 29 21 C32 36 21 36 23 24 Q19 22 17 28"
            " C21 46 5 46 9 27 Q0 24 2 10"
        ),
        VENOM,
    )
    with c.at(-12, -26, 104):
        c.solid(disc(0, 5, 15) + box(-5.5, -22, 5.5, 0), VIOLET)
        c.solid(box(-8, -26, 8, -20), VIOLET)
    c.tint(ribbon("M-26 -28 Q-24 -36 -16 -37", 2, 5, 2), WHITE, 0.8)
    drop(c, 18, -7, 0.3, VENOM)


def pinning_shot(c: Canvas) -> None:
    c.wash(oval(0, 36, 42, 8), INK, 0.55)
    with c.at(-10, 5, size=0.92):
        boot(c)
    c.solid(star(10, 19, 7, 13, 6), RED)
    with c.at(8, 27, -160):
        arrow(c, 72, LINEN)


def smoke_pot(c: Canvas) -> None:
    for x, y, radius in ((24, -22, 18), (-2, -27, 14), (29, 3, 13), (10, -8, 16), (-5, 4, 9)):
        with c.at(x, y, x * 5, radius / 16):
            c.solid(disc(-6, 3, 10) + disc(1, -6, 10) + disc(7, 4, 10), SMOKE)
            c.line("M-5 3 C-6 -5 6 -5 4 2", SMOKE.dark, 1.6, 0.7)
    with c.at(-21, 23, 38):
        c.solid(disc(0, 1, 19), CLAY)
        c.line("M-17 1 L-11 6 -6 1 0 6 6 1 11 6 17 1", BONE.mid, 2)
        c.solid(box(-12, -21, 12, -14, 3), CLAY)


def volley(c: Canvas) -> None:
    for x, y in ((-11, 38), (37, 20), (16, 34)):
        with c.at(x, y, 156):
            trail(c, "M-9 18 L-9 46", 1.8)
            arrow(c, 64)


def mark_quarry(c: Canvas) -> None:
    c.solid(hoop(0, 2, 34, 5.5), RED)
    c.solid(ribbon("M-44 2 L-28 2 M44 2 L28 2 M0 44 L0 34", 5), RED)
    beam = ribbon("M5 -6 C26 -14 30 -26 26 -41", 6, 3)
    tines = ribbon("M13 -10 Q8 -18 9 -27 M22 -18 Q15 -26 17 -37 M25 -22 Q34 -24 38 -33", 5, 2.5)
    c.solid((beam + tines).paired(), BONE)
    c.solid(shape("M9 0 Q18 -10 27 -5 Q22 6 10 7").paired(), OAK)
    c.solid(symmetric("M0 -9 C18 -9 15 8 9 18 Q8 31 0 31"), OAK)
    c.tint(oval(7, 6, 2.2, 3).paired() + oval(0, 25, 4.5, 3.5), INK)


def slip_away(c: Canvas) -> None:
    figure = shape(
        "M-12 -36 C16 -44 28 -22 24 -2 Q22 4 18 7 Q28 20 26 40 L10 34 0 41 -10 33 -30 38"
        " Q-14 22 -10 4 Q-18 -10 -10 -24 L-22 -26"
    )
    for x, opacity in ((-17, 0.22), (-3, 0.42)):
        with c.at(x, 0):
            c.wash(figure, 0xE4F8C8, opacity)
    with c.at(14, 0):
        c.solid(figure, WINE)
        c.tint(shape("M2 -14 Q8 -28 20 -22 Q25 -8 16 2 Q2 0 2 -14"), INK)
        c.tint(shape("M6 -14 L12 -12 7 -10 M15 -12 L21 -14 19 -10"), WHITE)
        c.line("M-8 5 Q4 12 18 7 M2 14 Q0 24 -8 32 M12 15 L11 32", WINE.dark, 1.8)


def whistle(c: Canvas) -> None:
    with c.at(6, -11):
        c.solid(symmetric("M0 -28 C22 -28 22 -6 17 8 Q14 27 0 27"), ASH)
        c.solid(shape("M12 -26 C30 -30 38 -4 32 10 C22 16 18 -4 12 -26").paired(), LEATHER)
        c.solid(box(-4.5, 18, 4.5, 32, 4), RED)
        c.solid(symmetric("M0 -14 Q4 0 11 6 C17 20 6 25 0 19"), BONE)
        c.tint(disc(9, -7, 3).paired() + symmetric("M0 5 Q12 5 0 14"), INK)
        c.line("M0 12 L0 19")
    with c.at(-18, 31, -18):
        c.solid(shape("M-24 -5 L-17 -6 16 -6 16 6 -12 6 -24 0"), BRASS)
        c.tint(box(-8, -6, -2, -1) + disc(5, 0, 2) + disc(11, 0, 2), INK)
    sound(c, 10, 29, 90, (13, 20, 27))


def skewer(c: Canvas) -> None:
    with c.at(turn=48):
        trail(c, "M-12 20 L-12 52 M12 20 L12 52", 2.2)
        c.solid(box(-2.8, 10, 2.8, 56), ASH)
        for y in (18, -6):
            c.solid(oval(0, y + 3, 25, 9), DARK_LEATHER)
            c.solid(oval(0, y, 25, 9), LINEN)
            c.patch(oval(0, y, 16, 5.5), RED)
            c.solid(oval(0, y, 5, 2.2), COAL)
            c.solid(box(-2.8, y - 20, 2.8, y + 1), ASH)
        c.solid(symmetric("M0 -58 Q6 -44 11 -33 L3.5 -25 3.5 -20 0 -20"), STEEL)
        c.line("M0 -54 L0 -26", STEEL.dark, 1.2)


ICONS = (sly_cut, envenom, pinning_shot, smoke_pot, volley, mark_quarry, slip_away, whistle, skewer)
