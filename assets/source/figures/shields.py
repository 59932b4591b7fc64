"""Shields, held at the origin and angled out from the left hand."""

from . import palette as p
from .decals import decal, flame, oval
from .mesh import Mesh, joined
from .palette import Colour
from .shapes import Outline, azimuths, ball, lathe, plaque


def targe() -> Mesh:
    board = _board(oval(0.17, 0.17, 12), p.IRON, (p.CRIMSON, p.LINEN), stripe=2)
    boss = lathe([(0.02, 0.058), (0.055, 0.042), (0.072, 0)], p.STEEL, 8).turned(x=90)
    rivets = joined(_rivet().moved(0, 0.155, 0.018).turned(z=angle) for angle in azimuths(6))
    return _held(board + boss + rivets)


def kite() -> Mesh:
    right = [(0.0, -0.26), (0.095, -0.12), (0.145, 0.02), (0.145, 0.14)]
    outline = [*right, (0, 0.18), *((-x, y) for x, y in right[:0:-1])]
    board = _board(outline, p.GOLD, (p.WHITE, p.NAVY), stripe=4)
    return _held(board + decal(board, flame(0.09), (0, -0.005), p.FLAME))


def tower() -> Mesh:
    right = [(0.0, -0.28), (0.15, -0.25), (0.155, 0), (0.15, 0.23)]
    outline = [*right, (0, 0.27), *((-x, y) for x, y in right[:0:-1])]
    board = _board(outline, p.STEEL, (p.FOREST, p.FOREST), stripe=1)
    keep = decal(board, _rectangle(0.048, 0.1), (0, -0.03), p.GOLD)
    merlons = joined(
        decal(board, _rectangle(0.018, 0.035), (x, 0.09), p.GOLD) for x in (-0.05, 0, 0.05)
    )
    door = decal(board + keep, oval(0.022, 0.04, 6), (0, -0.075), p.INK)
    rivets = joined(_rivet().moved(0.138, y, 0.018) for y in (-0.22, 0, 0.2)).paired()
    return _held((board + keep + merlons + door + rivets).moved(y=-0.06))


def _board(outline: Outline, rim: Colour, field: tuple[Colour, Colour], stripe: int) -> Mesh:
    """The two colours of the field alternate every `stripe` edges of the outline."""

    def paint(band: int, column: int) -> Colour:
        return (p.WOOD, rim, rim, rim, field[column // stripe % 2])[band]

    layers = [(-0.008, 0), (-0.012, 1), (0.016, 1), (0.022, 0.85), (0.012, 0.83), (0.026, 0)]
    return plaque(outline, layers, paint)


def _rectangle(half_width: float, half_height: float) -> Outline:
    return [(x * half_width, y * half_height) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _rivet() -> Mesh:
    return ball(0.016, p.GOLD, 4, 2)


def _held(shield: Mesh) -> Mesh:
    # It stands off the fist, and leans back to face the camera.
    return shield.moved(0, -0.02, 0.068).turned(x=-10, y=32).washed(0.6)
