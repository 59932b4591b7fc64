"""The kindler's spells of fire and frost."""

from ..canvas import Canvas
from ..motifs.arms import HEATER
from ..motifs.elements import TONGUE, flame, rays, shard, snowflake, trail
from ..palette import AMBER, BONE, COAL, FIRE, GHOST_FIRE, ICE, INK, LINEN, RED, SKIN, WHITE, YELLOW
from ..shapes import box, oval, polar, ribbon, shape, star, symmetric


def spark(c: Canvas) -> None:
    c.glow(12, -12, 40, FIRE.mid)
    c.tint(ribbon("M10 -10 Q-12 0 -38 38", 22, 0), FIRE.dark)
    c.tint(ribbon("M10 -10 Q-10 2 -28 26", 12, 0), FIRE.mid)
    with c.at(12, -12, 12):
        c.solid(star(0, 0, 4, 31, 9, 18, 9), YELLOW)
    c.sparkle(12, -12, 14)
    c.sparkle(-26, -8, 6, FIRE.light)
    c.sparkle(4, 28, 7, FIRE.light)


def ember_burst(c: Canvas) -> None:
    c.glow(0, 0, 50, FIRE.mid)
    c.tint(star(0, 0, 6, 43, 21, 33, 21), FIRE.dark)
    with c.at(turn=14):
        c.tint(star(0, 0, 6, 30, 15, 24, 15), FIRE.mid)
    c.tint(star(0, 0, 8, 17, 9), FIRE.light)
    c.blush(0, 0, 16, WHITE, 1)
    for angle in (42, 136, 222, 318):
        with c.at(*polar(46, angle), angle):
            c.solid(shape("M-5 -3 L1 -6 6 -1 3 5 -4 4"), AMBER)


def cinder_ward(c: Canvas) -> None:
    c.glow(0, 0, 50, FIRE.mid)
    for x, y, turn in ((-24, 10, -40), (24, 10, 40), (-22, -16, -22), (22, -16, 22), (0, -20, 0)):
        with c.at(x, y, turn, 0.58):
            flame(c)
    with c.at(0, 11, size=0.8):
        c.solid(HEATER, AMBER)
    with c.at(0, 11, size=0.66):
        c.solid(HEATER, COAL)
        c.blush(0, 0, 28, FIRE.dark, 0.7)
        c.line(
            "M2 -30 L-5 -12 4 0 -3 16 0 32 M-5 -12 L-22 -16 M4 0 L22 -8 M-3 16 L-16 10", FIRE.mid, 3
        )


def firestorm(c: Canvas) -> None:
    c.glow(0, -20, 60, COAL.dark, 0.6)
    for x in (-33, 33, -17, 17, 0):
        with c.at(x, 35, size=0.27):
            flame(c)
    c.glow(0, 36, 40, FIRE.mid, 0.5)
    for x, y, size in ((-29, -10, 0.56), (23, 2, 0.62), (-7, 5, 0.8)):
        with c.at(x, y, 24, size):
            c.tint(
                ribbon("M0 6 L0 -62", 32, 0) + ribbon("M-9 4 L-14 -36 M9 4 L14 -42", 14, 0),
                FIRE.dark,
            )
            c.tint(ribbon("M0 6 L0 -42", 25, 0), FIRE.mid)
            c.tint(ribbon("M0 7 L0 -20", 17, 0), FIRE.light)
            c.blush(0, 7, 12, WHITE, 1)


def rime_fan(c: Canvas) -> None:
    c.glow(0, 10, 48, ICE.mid, 0.7)
    for turn, length in ((-50, 54), (50, 54), (-25, 70), (25, 70), (0, 80)):
        with c.at(0, 38, turn):
            shard(c, length, 8)
    c.sparkle(0, 34, 11)
    c.sparkle(-33, -33, 6)


def ice_lance(c: Canvas) -> None:
    c.glow(4, -4, 46, ICE.mid, 0.7)
    with c.at(turn=45):
        trail(c, "M-19 34 L-14 -16 M20 28 L15 -8", 2, ICE.mid)
        facet = "M0 -58 L5 -24 9 -27 8 0 13 -4 11 24 15 22 7 46 4 41 0 54"
        c.solid(shape(f"{facet} L-6 40 -10 44 -13 10 -9 13 -9 -14 -5 -11"), ICE)
        c.tint(shape(f"{facet} L2 20 -1 0"), ICE.dark, 0.5)
        c.line("M-1 -46 L-2 0 1 20 -1 44 M-2 0 L-8 8 M1 20 L9 12", WHITE, 1.3)
    with c.at(-27, -27, size=0.38):
        snowflake(c, width=6)
    c.sparkle(29, -29, 10)
    c.sparkle(28, 28, 6)


def drowse(c: Canvas) -> None:
    c.glow(-10, 4, 44, 0xC8B8FF, 0.6)
    moon = "M-2 -36 C-50 -28 -52 36 -2 40 Q18 40 28 22 C10 28 -4 22 -10 12 L-4 7 -13 0"
    c.solid(shape(f"{moon} Q-16 -22 -2 -36"), YELLOW)
    c.line("M-29 -3 Q-24 3 -18 -2 M-20 18 Q-15 22 -10 19", INK, 2)
    c.blush(-28, 10, 7, RED.mid, 0.5)
    letter = shape("M-10 -11 L10 -11 10 -6 -2 6 10 6 10 11 -10 11 -10 6 2 -6 -10 -6")
    for x, y, size in ((9, 1, 0.75), (26, -25, 1.2)):
        with c.at(x, y, 10, size):
            c.solid(letter, LINEN)


def call_wisp(c: Canvas) -> None:
    rays(c, 0, 0, 46, GHOST_FIRE.dark)
    c.glow(0, 0, 44, GHOST_FIRE.mid)
    c.tint(ribbon("M4 14 C14 44 -16 42 -34 30", 20, 8, 0), GHOST_FIRE.dark)
    with c.at(3, -6, 6, 0.92, 1.25):
        flame(c, GHOST_FIRE, TONGUE)
    c.tint(oval(-6, 3, 3, 5) + oval(10, 4, 3, 5), 0x14305C)
    for x, y, radius in ((-30, -22, 7), (33, 24, 7), (30, -30, 5)):
        c.sparkle(x, y, radius)


def hush(c: Canvas) -> None:
    with c.at(0, -12):
        c.solid(symmetric("M0 -11 C12 -24 24 -6 41 0 C28 12 18 20 0 20"), RED)
        c.line("M-39 0 Q-18 4 -8 0 Q0 3 8 0 Q18 4 39 0", INK, 2.4)
        c.tint(ribbon("M-24 7 Q-18 12 -11 12", 1, 4, 1), WHITE, 0.6)
    c.solid(ribbon("M0 20 L0 -34", 14, 12) + box(-7, 16, 27, 44, 9), SKIN)
    c.patch(box(-3.5, -37, 3.5, -28, 3), BONE)
    for x, y in ((24, 21), (14, 17)):
        c.solid(ribbon(f"M{x} {y} L{x} {y + 10}", 10), SKIN)
    c.solid(ribbon("M-5 38 Q-12 24 8 27", 12, 9), SKIN)
    c.line("M-3 -14 L3 -14 M-3 3 L3 3", SKIN.dark, 1.2)


WARM_ICONS = (spark, ember_burst, cinder_ward, firestorm)
COLD_ICONS = (rime_fan, ice_lance, drowse, call_wisp, hush)
