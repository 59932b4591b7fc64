"""The warden's feats of arms."""

from ..canvas import Canvas
from ..motifs.arms import arrow, blade, grip, rivet, round_shield, warden_shield
from ..motifs.bodies import boot, fist, heart
from ..motifs.elements import FLAME, drop, rays, sound, trail
from ..palette import (
    ASH,
    BLUE,
    BONE,
    COAL,
    GOLD,
    INK,
    LEATHER,
    LINEN,
    OAK,
    RED,
    SKIN,
    STEEL,
    STONE,
    WHITE,
    YELLOW,
)
from ..shapes import arc, box, disc, oval, ribbon, shape, star, symmetric


def cleave(c: Canvas) -> None:
    trail(c, "M-42 -14 C-16 -56 58 -40 34 38", 9, 0xFFE8C4)
    with c.at(-3, 3, 38):
        c.solid(box(-3.5, -36, 3.5, 48, 3), OAK)
        grip(c, 24, 44, LEATHER, 8)
        head = shape("M-10 -28 L6 -28 Q18 -28 26 -40 C40 -24 40 0 24 12 Q20 -8 6 -11 L-10 -11")
        c.solid(head, STEEL)
        with c.inside(head):
            c.line("M26 -40 C40 -24 40 0 24 12", WHITE, 10, 0.85)
        rivet(c, 0, -19.5, GOLD, 2.6)


def shield_bash(c: Canvas) -> None:
    with c.at(17, -6, 12):
        c.solid(star(0, 0, 5, 29, 14, 22, 14), YELLOW)
    trail(c, "M-46 -18 L-16 -26 M-47 6 L-20 0 M-44 34 L-14 26", 3)
    with c.at(-8, 4, -14, 0.86, 0.72):
        c.solid(disc(-8, 0, 40), COAL)
        round_shield(c, BLUE)
    c.sparkle(33, 26, 7)


def challenge(c: Canvas) -> None:
    rays(c, 0, -6, 46, 0xFFC878)
    with c.at(1, -4, 8):
        c.solid(symmetric("M0 16 L14 16 21 43 0 43"), STEEL)
        fist(c, STEEL)
        c.solid(box(-17, 18, 17, 26), GOLD)
        for x in (-10, 0, 10):
            rivet(c, x, 35, GOLD)


def second_wind(c: Canvas) -> None:
    c.glow(0, 0, 46, 0xFFD8A0)
    with c.at(3, -4, size=1.02):
        heart(c)
    c.solid(ribbon("M-41 6 C-20 20 4 12 10 2 C14 -10 -4 -12 -2 -2", 1, 10, 3), LINEN)
    c.solid(ribbon("M-36 24 C-14 36 6 18 28 22 C42 26 34 42 25 34", 1, 10, 3), LINEN)


def brace(c: Canvas) -> None:
    with c.at(0, 2, size=0.95):
        warden_shield(c)
    c.solid(shape("M-42 42 L-36 28 -24 25 -14 34 -6 31 2 36 12 30 20 32 28 24 38 29 42 42"), STONE)
    for x, y, turn in ((-14, -6, 136), (14, -8, -140)):
        with c.at(x, y, turn, 0.8):
            arrow(c, 48, LINEN)


def hamstring(c: Canvas) -> None:
    """A leg that buckles, cut behind the knee."""
    c.solid(ribbon("M16 -10 Q2 0 -8 26", 18, 22, 11) + ribbon("M-8 -29 L16 -10", 22, 19), SKIN)
    c.solid(shape("M-27 -42 L8 -42 13 -29 -5 -13 -27 -25"), BLUE)
    with c.at(-7, 20, 20, 0.6):
        boot(c)
    c.solid(ribbon("M-43 -12 Q-6 10 43 4", 0, 11, 0), LINEN)
    c.tint(ribbon("M-8 2 Q4 5 16 5", 1, 7, 1), RED.mid)
    drop(c, -30, 12, 0.22, RED, 25)
    drop(c, 28, 20, 0.2, RED, -20)


def war_cry(c: Canvas) -> None:
    sound(c, 5, -5, 42, (23, 31, 39))
    horn = shape("M-42 12 C-24 28 -8 12 -6 -22 L24 4 C8 38 -28 44 -44 18")
    c.solid(horn, BONE)
    with c.inside(horn):
        c.solid(ribbon("M-14 0 Q0 20 16 22 M-26 14 Q-24 28 -16 40", 5.5), GOLD)
    c.solid(ribbon("M-43 12 L-39 19", 6), GOLD)
    with c.at(9, -9, 41):
        c.solid(oval(0, 0, 23, 10), GOLD)
        c.solid(oval(0, -0.5, 17.5, 5.5), COAL)


def rally(c: Canvas) -> None:
    rays(c, 0, -8, 46, 0xFFC878)
    with c.at(-2, 0, -8):
        flag = shape("M-22 -28 C0 -40 16 -16 42 -26 L30 -6 42 14 C16 24 0 0 -22 12")
        c.solid(flag, BLUE)
        c.line("M-22 -24 C0 -36 16 -12 37 -21 M-22 8 C0 -4 16 20 37 11", GOLD.mid, 2)
        with c.at(3, -7, size=0.32):
            c.solid(FLAME, GOLD)
        c.solid(box(-27, -34, -21, 41), ASH)
        with c.at(-24, -32):
            c.solid(symmetric("M0 -15 L6 -4 0 3"), GOLD)


def whirl(c: Canvas) -> None:
    for angle in (20, 140, 260):
        with c.at(turn=angle):
            c.wash(ribbon(arc(36, -95, -6), 0, 5, 13), 0xFFE8C4, 0.85)
            c.wash(ribbon(arc(23, -80, -10), 0, 3, 6), 0xFFE8C4, 0.55)
            with c.at(0, -10):
                blade(c, 35, 6.5)
                c.solid(box(-11, -3, 11, 2, 2), GOLD)
    c.solid(disc(0, 0, 8), GOLD)
    c.tint(disc(0, 0, 2.5), INK, 0.6)


ICONS = (cleave, shield_bash, challenge, second_wind, brace, hamstring, war_cry, rally, whirl)
