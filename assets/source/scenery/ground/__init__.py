"""Every ground tile, by the name its file takes."""

from collections.abc import Callable

from . import barren, natural, paved, wild
from .canvas import Canvas

GROUNDS: dict[str, Callable[[Canvas], None]] = {
    "grass": natural.grass,
    "earth": natural.earth,
    "water": natural.water,
    "cobble": paved.cobble,
    "planks": paved.planks,
    "flagstone": paved.flagstone,
    "leaf-litter": wild.leaf_litter,
    "moss": wild.moss,
    "mud": wild.mud,
    "marsh-water": wild.marsh_water,
    "sand": barren.sand,
    "snow": barren.snow,
    "scree": barren.scree,
}
