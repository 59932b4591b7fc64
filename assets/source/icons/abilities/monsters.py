"""What monsters do."""

from ..canvas import Canvas
from ..motifs.arms import rivet
from ..motifs.elements import drop, rays, sound, trail
from ..palette import (
    AMBER,
    BONE,
    BRASS,
    COAL,
    DARK_LEATHER,
    FUR,
    INK,
    IRON,
    MOSS,
    OAK,
    RED,
    STONE,
    STRAW,
    VENOM,
    WHITE,
    YELLOW,
)
from ..shapes import box, disc, hoop, oval, ribbon, shape, star, symmetric


def rend(c: Canvas) -> None:
    """A clawed paw, and the gashes that it leaves."""
    with c.at(2, -2, 32):
        for x, y in ((-19, -4), (0, 2), (19, -4)):
            c.solid(ribbon(f"M{x} {y + 4} Q{x + 5} {y + 24} {x} {y + 48}", 1, 15, 0), RED)
        c.solid(symmetric("M0 -46 L8 -41 15 -44 Q28 -32 26 -16 L0 -12"), FUR)
        for x, y in ((-19, -4), (19, -4), (0, 2)):
            c.solid(ribbon(f"M{x} {y - 12} Q{x + 5} {y + 4} {x - 3} {y + 16}", 11, 9, 0), BONE)
            c.solid(oval(x, y - 15, 9, 10), FUR)


def howl(c: Canvas) -> None:
    c.glow(8, -10, 46, BONE.light, 0.5)
    c.wash(disc(10, -10, 32), 0xFFF0C0, 0.95)
    c.wash(disc(30, 2, 5) + disc(-4, -30, 4), BONE.dark, 0.3)
    wolf = (
        "M-32 44 L-39 32 -30 31 -37 17 -28 17 -30 6 -42 -8 Q-30 -12 -20 -8 Q-14 -18 -4 -20"
        " L12 -36 Q19 -37 20 -30 L7 -12 25 -21 Q28 -18 25 -14 L13 1 Q12 10 20 21 L13 20"
        " Q22 32 20 44"
    )
    c.solid(shape(wolf), FUR)
    c.tint(shape("M-35 -6 L-23 -4 -26 3") + disc(16, -33, 3.8), INK, 0.9)
    c.line("M-10 -8 Q-5 -8 -3 -14", INK, 2.2)
    c.line("M-14 10 L-10 22 -5 17 0 32 4 24 8 36", FUR.dark, 1.6, 0.7)


def fen_spit(c: Canvas) -> None:
    """A toad, spitting."""
    c.glow(18, -16, 34, VENOM.mid, 0.6)
    c.solid(shape("M-42 42 C-46 14 -32 0 -14 0 L8 2 Q12 6 6 9 L-10 18 10 19 Q12 34 -2 42"), MOSS)
    c.patch(shape("M-20 42 Q-18 24 9 22 Q9 35 -2 42"), STRAW)
    c.tint(disc(-34, 24, 2.6) + disc(-27, 33, 2) + disc(-25, 19, 1.8), MOSS.dark)
    c.solid(disc(-20, 1, 10), MOSS)
    c.solid(disc(-19, 1, 6), YELLOW)
    c.tint(oval(-19, 1, 4.5, 1.8), INK)
    splash = ribbon("M24 -22 L38 -36 M24 -22 L40 -12 M24 -22 L16 -39 M24 -22 L6 -26", 14, 2, 6)
    c.solid(ribbon("M-4 16 Q22 12 24 -20", 2, 6, 18) + disc(24, -22, 13) + splash, VENOM)
    c.tint(oval(20, -26, 4, 3), WHITE, 0.85)
    drop(c, 31, 18, 0.24, VENOM)


def hammer_fall(c: Canvas) -> None:
    trail(c, "M-8 -42 Q-26 -34 -33 -10 M16 -42 Q-2 -38 -12 -26", 3)
    c.solid(shape("M-34 38 L-44 12 -28 22 -12 10 10 22 30 12 22 27 40 27 24 38"), AMBER)
    c.solid(shape("M-43 43 L-40 33 -18 36 -8 42 2 35 40 34 43 43"), STONE)
    with c.at(-9, 5, -26):
        c.solid(box(0, -4.5, 56, 4.5, 3), OAK)
        c.solid(box(-15, -24, 15, 24, 3), IRON)
        c.solid(box(-17, -27, 17, -18) + box(-17, 18, 17, 27), IRON)
        rivet(c, 0, 0, BRASS, 4)


def toll_bell(c: Canvas) -> None:
    sound(c, -8, -4, -72, (27, 36))
    sound(c, 8, 0, 88, (27, 36))
    with c.at(0, 0, 12):
        c.solid(hoop(0, -34, 6, 4.5), IRON)
        c.solid(disc(7, 32, 7.5), IRON)
        c.solid(symmetric("M0 -31 C24 -31 14 4 29 20 L29 27 Q14 30 0 30"), BRASS)
        c.line("M-27 19 Q0 24 27 19 M-16 -14 Q0 -11 16 -14", BRASS.dark, 1.8)
        c.line("M10 29 L6 16 11 9 7 0", INK, 1.8)
        c.tint(ribbon("M-9 -22 Q-11 0 -16 14", 2, 5, 1), WHITE, 0.7)


def grave_call(c: Canvas) -> None:
    c.glow(0, 10, 48, 0x70F0B0, 0.75)
    c.solid(ribbon("M-4 36 L-4 10 M5 36 L4 10", 6.5), BONE)
    fingers = (
        ((-6, 5), (-19, 1), (-29, -6), (-30, -16)),
        ((-5, 2), (-12, -14), (-18, -27), (-14, -37)),
        ((-1, 2), (-1, -17), (-2, -31), (3, -41)),
        ((3, 2), (10, -15), (15, -28), (21, -35)),
        ((6, 4), (18, -7), (27, -14), (33, -22)),
    )
    for joints in fingers:
        for (x0, y0), (x1, y1) in zip(joints, joints[1:], strict=False):
            c.solid(ribbon(f"M{x0} {y0} L{x1} {y1}", 6.5, 3.5, 5.5), BONE)
    c.solid(oval(0, 6, 11, 7), BONE)
    c.solid(shape("M-42 43 Q-34 30 -20 30 L-12 25 -3 31 8 25 17 30 Q34 29 42 43"), DARK_LEATHER)
    c.solid(star(-27, 19, 3, 4.5, 3.5) + star(26, 17, 3, 4.5, 3.5), DARK_LEATHER)


def enrage(c: Canvas) -> None:
    """A snorting bull."""
    rays(c, 0, 2, 48, RED.mid, 16)
    c.solid(ribbon("M14 -12 C38 -12 42 -24 32 -41", 14, 11, 1).paired(), BONE)
    c.solid(symmetric("M0 -24 C32 -24 28 2 17 18 L0 30"), RED)
    c.solid(shape("M5 2 L21 -9 Q20 5 5 2").paired(), YELLOW)
    c.tint(ribbon("M3 1 L23 -12", 4.5, 2).paired(), INK)
    c.solid(oval(0, 23, 19, 12), COAL)
    c.tint(oval(9, 21, 3.5, 3).paired(), AMBER.mid)
    c.solid(hoop(0, 35, 6.5, 3), BRASS)
    c.wash(ribbon("M16 26 Q28 26 36 36", 1, 13).paired(), WHITE, 0.8)


ICONS = (rend, howl, fen_spit, hammer_fall, toll_bell, grave_call, enrage)
