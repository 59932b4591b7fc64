"""The ground a prop stands on, given in world units and kept in map pixels."""

from dataclasses import dataclass

from stage import FORESHORTENING, MAP_PIXELS_PER_UNIT

Collider = dict[str, list[int]]


@dataclass(frozen=True)
class Footprint:
    colliders: tuple[Collider, ...] = ()
    blocks_sight: bool = False


DECORATIVE = Footprint()


def rectangle(
    width: float, depth: float, front: float = 0, blocks_sight: bool = False
) -> Footprint:
    """Centred east to west, and reaching north from y = `front`."""
    centre_y = -(front + depth / 2) * FORESHORTENING
    collider = {"box": _in_map_pixels(0, centre_y, width, depth * FORESHORTENING)}
    return Footprint((collider,), blocks_sight)


def disc(radius: float, blocks_sight: bool = False) -> Footprint:
    """Centred on the origin. A disc foreshortens to an ellipse, which three circles fill."""
    minor = radius * FORESHORTENING
    flank = minor * 0.75
    circles = [(0, minor), (flank - radius, flank), (radius - flank, flank)]
    colliders = tuple({"circle": _in_map_pixels(x, 0, size)} for x, size in circles)
    return Footprint(colliders, blocks_sight)


def post(radius: float, blocks_sight: bool = False) -> Footprint:
    """One circle, for things too slender for foreshortening to matter."""
    return Footprint(({"circle": _in_map_pixels(0, 0, radius)},), blocks_sight)


def _in_map_pixels(*lengths: float) -> list[int]:
    return [round(length * MAP_PIXELS_PER_UNIT) for length in lengths]
