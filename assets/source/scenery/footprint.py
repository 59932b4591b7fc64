"""The ground a prop stands on, given in world units and kept in map pixels."""

from dataclasses import dataclass, replace

from stage import FORESHORTENING, MAP_PIXELS_PER_UNIT

Collider = dict[str, list[int]]

# Rooms are laid out on cells that are square on the map, and so deeper than wide in the world.
CELL_DEPTH = 1 / FORESHORTENING

FIRELIGHT = (255, 160, 76)
CANDLELIGHT = (255, 200, 120)
WITCHLIGHT = (140, 200, 255)
CRYSTAL_LIGHT = (80, 230, 210)


@dataclass(frozen=True)
class Footprint:
    colliders: tuple[Collider, ...] = ()
    blocks_sight: bool = False
    flat: bool = False
    light: tuple[int, ...] = ()

    def lit(
        self, radius: float, colour: tuple[int, int, int], x: float = 0, y: float = 0
    ) -> "Footprint":
        """Adds a pool of light, centred on the ground at (`x`, `y`)."""
        return replace(self, light=(*_in_map_pixels(x, -y * FORESHORTENING, radius), *colour))

    def fields(self) -> dict[str, object]:
        """Its share of an entry in props.json."""
        optional = {"flat": self.flat, "light": self.light}
        required = {"colliders": self.colliders, "blocks_sight": self.blocks_sight}
        return {**required, **{key: value for key, value in optional.items() if value}}


DECORATIVE = Footprint()
FLAT = Footprint(flat=True)


def rectangle(
    width: float, depth: float, front: float = 0, blocks_sight: bool = False
) -> Footprint:
    """Centred east to west, and reaching north from y = `front`."""
    centre_y = -(front + depth / 2) * FORESHORTENING
    collider = {"box": _in_map_pixels(0, centre_y, width, depth * FORESHORTENING)}
    return Footprint((collider,), blocks_sight)


def piers(width: float, depth: float, gap: float) -> Footprint:
    """Two solid blocks, each `width` wide, with a way between them."""
    height = depth * FORESHORTENING
    centres = (side * (gap + width) / 2 for side in (-1, 1))
    colliders = tuple({"box": _in_map_pixels(x, -height / 2, width, height)} for x in centres)
    return Footprint(colliders, blocks_sight=True)


def disc(radius: float, blocks_sight: bool = False) -> Footprint:
    """Centred on the origin. A disc foreshortens to an ellipse, which three circles fill."""
    minor = radius * FORESHORTENING
    flank = minor * 0.75
    circles = [(0, minor), (flank - radius, flank), (radius - flank, flank)]
    colliders = tuple({"circle": _in_map_pixels(x, 0, size)} for x, size in circles)
    return Footprint(colliders, blocks_sight)


def post(radius: float) -> Footprint:
    """One circle, for things too slender for foreshortening to matter."""
    return Footprint(({"circle": _in_map_pixels(0, 0, radius)},))


def _in_map_pixels(*lengths: float) -> list[int]:
    return [round(length * MAP_PIXELS_PER_UNIT) for length in lengths]
