"""The tabletop miniatures, exported as `assets/models/NAME.glb`.

Everything is modelled in glTF coordinates: Y is up, a figure faces +Z with its feet at y = 0, and
its left hand is on +X. Angles are in degrees. To add a figure, write a function that sums parts,
as those in `townsfolk` do, and list it in `_SCULPTS`.
"""

from collections.abc import Callable
from pathlib import Path

from . import glb, heroes, limits, royals, townsfolk
from .finish import finished
from .mesh import Mesh
from .pawn import pawn
from .pedestal import pedestal

_MODELS = Path(__file__).resolve().parents[2] / "models"
_SCULPTS: dict[str, Callable[[], Mesh]] = {
    "knight": heroes.knight,
    "wizard": heroes.wizard,
    "rogue": heroes.rogue,
    "king": royals.king,
    "princess": royals.princess,
    "chandler": townsfolk.chandler,
    "ferryman": townsfolk.ferryman,
    "reeve": townsfolk.reeve,
    "pawn": pawn,
    "pedestal": pedestal,
}

NAMES: tuple[str, ...] = tuple(_SCULPTS)


def export(names: list[str]) -> None:
    """Write the named miniatures, or all of them if `names` is empty."""
    if unknown := [name for name in names if name not in _SCULPTS]:
        raise ValueError(f"unknown figures: {', '.join(unknown)}; choose from {', '.join(NAMES)}")
    _MODELS.mkdir(exist_ok=True)
    for name in names or NAMES:
        mesh = finished(_SCULPTS[name]())
        if problems := limits.problems(mesh):
            raise ValueError(f"{name} {'; '.join(problems)}")
        (_MODELS / f"{name}.glb").write_bytes(glb.encode(name, mesh))
        print(f"{name}.glb: {len(mesh.triangles)} triangles")
