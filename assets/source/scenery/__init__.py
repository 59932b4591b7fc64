"""Props and ground: everything in a scene that is drawn as a sprite.

To add a prop, write a function that sculpts a `Model` and returns its `Footprint`, using the
pieces in `parts`, and name it in `props.PROPS`. Wall blocks, which tile, go in `props.BLOCKS`.
"""

from . import bake
from .ground import GROUNDS
from .props import BLOCKS, PROPS

NAMES = (*PROPS, *BLOCKS, *GROUNDS)


def export(name: str) -> None:
    if name in PROPS:
        bake.prop(name, PROPS[name])
    elif name in BLOCKS:
        bake.block(name, BLOCKS[name])
    else:
        bake.ground(name, GROUNDS[name])
