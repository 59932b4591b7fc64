"""Parts of people and beasts."""

from ..canvas import Canvas
from ..palette import BONE, DARK_LEATHER, INK, LEATHER, LINEN, RED, SKIN, WHITE, Paint
from ..shapes import box, oval, ribbon, shape, symmetric

HEART = symmetric("M0 -16 C6 -34 34 -32 34 -8 C34 10 12 22 0 34")
BOOT = shape(
    "M-22 -34 L6 -34 Q3 -12 6 2 Q12 10 24 12 Q36 15 35 28 L-23 28 Q-26 16 -20 4 Q-19 -16 -22 -34"
)


def heart(c: Canvas, paint: Paint = RED) -> None:
    c.solid(HEART, paint)
    c.tint(ribbon("M-26 -7 Q-26 -20 -14 -20", 2, 7, 3), WHITE, 0.8)


def open_hand(c: Canvas, paint: Paint = SKIN) -> None:
    """A raised hand, palm outwards."""
    palm = symmetric("M0 -8 L15.5 -6 C17 8 15 18 10 24 L10 34 0 34")
    fingers = ribbon("M-11 -4 L-16 -29 M-3.5 -4 L-4.5 -36 M4 -4 L7.5 -33 M11.5 -2 L19 -22", 9, 7.5)
    c.solid(palm + fingers + ribbon("M-8 16 Q-21 12 -28 -2", 14, 8), paint)
    c.line("M-12 3 Q-1 8 -2 20 M-4 1 Q5 4 12 1", paint.dark, 1.3, 0.6)


def fist(c: Canvas, paint: Paint) -> None:
    """A raised fist, knuckles up."""
    c.solid(symmetric("M0 -20 L23 -18 Q26 8 13 20 L0 20"), paint)
    for left, top in ((12, -26), (0, -31), (-12, -33), (-24, -30)):
        c.solid(box(left, top, left + 12, -4, 5.5), paint)
        c.line(f"M{left + 1} {top + 12} L{left + 11} {top + 12}", paint.dark, 1.2)
    c.solid(ribbon("M-19 9 C-30 -6 -14 -4 3 0", 15, 11), paint)


def boot(c: Canvas, paint: Paint = LEATHER) -> None:
    """A cuffed boot, toe to the right."""
    c.solid(shape("M-24 26 L36 26 35 33 2 33 -6 30 -7 35 -23 35"), DARK_LEATHER)
    c.solid(BOOT, paint)
    c.line("M5 3 Q-2 6 -8 4 M19 12 Q14 18 16 27 M-21 10 Q-10 13 -9 27", paint.dark, 1.4)
    c.solid(shape("M-25 -37 L9 -37 10 -22 -26 -22"), paint)


def skull(c: Canvas, paint: Paint = BONE) -> None:
    c.solid(symmetric("M0 -32 C34 -32 36 4 22 14 L16 17 15 31 0 32"), paint)
    c.tint(oval(12.5, 0, 8.5, 9).paired() + symmetric("M0 9 L4.5 18 0 17"), INK)
    c.line("M-6 24 L-6 32 M6 24 L6 32", INK, 2.6)


def wing(c: Canvas, paint: Paint = LINEN) -> None:
    """A feathered wing that spreads up and to the right from the origin."""
    for feather in ("M2 4 Q12 12 21 10", "M2 0 Q18 4 29 -3", "M2 -3 Q22 -7 33 -18"):
        c.solid(ribbon(feather, 8, 13, 3), paint)
    c.solid(ribbon("M0 2 C2 -20 22 -16 33 -33", 9, 15, 2), paint)
