"""Every prop, by the name its files take."""

from collections.abc import Callable

from ..footprint import Footprint
from ..model import Model
from . import cottages, farm, landmarks, street, trees, undergrowth, waterside

PROPS: dict[str, Callable[[Model], Footprint]] = {
    "cottage-thatch": cottages.thatched,
    "cottage-tile": cottages.tiled,
    "chandlery": landmarks.chandlery,
    "inn": landmarks.inn,
    "hall": landmarks.hall,
    "oak": trees.oak,
    "oak-old": trees.old_oak,
    "birch": trees.birch,
    "pine": trees.pine,
    "willow": trees.willow,
    "bush": undergrowth.bush,
    "flowers": undergrowth.flowers,
    "grass-tuft": undergrowth.grass_tuft,
    "rock": undergrowth.rock,
    "well": street.well,
    "barrel": street.barrel,
    "crates": street.crates,
    "market-stall": street.market_stall,
    "lamp-post": street.lamp_post,
    "signpost": street.signpost,
    "fence": farm.fence,
    "fence-side": farm.fence_side,
    "cart": farm.cart,
    "woodpile": farm.woodpile,
    "haystack": farm.haystack,
    "crop-row": farm.crop_row,
    "reeds": waterside.reeds,
    "rowboat": waterside.rowboat,
    "jetty-post": waterside.jetty_post,
}
