"""The plain piece that stands in for a figure that has no model, or a broken one."""

from .mesh import Mesh
from .shapes import lathe

_IVORY = 0xE8DCC0
_BODY = [(0, 0), (0, 0.22), (0.08, 0.23), (0.16, 0.15), (0.36, 0.1), (0.52, 0.075)]
_COLLAR = [(0.54, 0.16), (0.58, 0.16), (0.6, 0.08)]
_HEAD = [(0.66, 0.135), (0.76, 0.165), (0.86, 0.135), (0.92, 0.065), (0.93, 0)]


def pawn() -> Mesh:
    return lathe(_BODY + _COLLAR + _HEAD, _IVORY, sides=14)
