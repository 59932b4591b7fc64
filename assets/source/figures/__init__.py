"""The tabletop miniatures, their equipment and spells, exported as `assets/models/NAME.glb`.

Everything is modelled in glTF coordinates: Y is up, a figure faces +Z with its feet at y = 0, and
its left hand is on +X. Angles are in degrees. To add a figure, write a function that sums parts,
as those in `townsfolk` do, and list it in `_SCULPTS` under its kind.
"""

from collections.abc import Callable
from pathlib import Path

from . import (
    armour,
    beasts,
    foes,
    garrison,
    glb,
    helmets,
    heroes,
    indoors,
    keepers,
    limits,
    marshfolk,
    recluses,
    royals,
    shields,
    spells,
    townsfolk,
    traders,
    weapons,
)
from .finish import finished
from .mesh import Mesh
from .pawn import pawn
from .pedestal import pedestal

_MODELS = Path(__file__).resolve().parents[2] / "models"
_SCULPTS: dict[limits.Kind, dict[str, Callable[[], Mesh]]] = {
    limits.FIGURE: {
        "knight": heroes.knight,
        "wizard": heroes.wizard,
        "rogue": heroes.rogue,
        "king": royals.king,
        "princess": royals.princess,
        "chandler": townsfolk.chandler,
        "ferryman": townsfolk.ferryman,
        "reeve": townsfolk.reeve,
        "priest": townsfolk.priest,
        "watchman": townsfolk.watchman,
        "innkeeper": traders.innkeeper,
        "smith": traders.smith,
        "pedlar": traders.pedlar,
        "herbalist": traders.herbalist,
        "farmer": marshfolk.farmer,
        "eel-catcher": marshfolk.eel_catcher,
        "urchin": marshfolk.urchin,
        "isaude": keepers.isaude,
        "aumery": keepers.aumery,
        "aunt": indoors.aunt,
        "potboy": indoors.potboy,
        "bargeman": indoors.bargeman,
        "gaoler": garrison.gaoler,
        "gate-guard": garrison.gate_guard,
        "yard-guard": garrison.yard_guard,
        "hermit": recluses.hermit,
        "collier": recluses.collier,
        "hangman": recluses.hangman,
        "goblin": foes.goblin,
        "skeleton": foes.skeleton,
        "minotaur": foes.minotaur,
        "skirmisher": foes.skirmisher,
        "hound": beasts.hound,
        "dragon": beasts.dragon,
        "pawn": pawn,
        "pedestal": pedestal,
    },
    limits.WEAPON: {
        "sword": weapons.sword,
        "greatsword": weapons.greatsword,
        "warhammer": weapons.warhammer,
        "mace": weapons.mace,
        "rapier": weapons.rapier,
        "dagger": weapons.dagger,
        "staff": weapons.staff,
        "bow": weapons.bow,
    },
    limits.SHIELD: {
        "shield-round": shields.targe,
        "shield-kite": shields.kite,
        "shield-tower": shields.tower,
    },
    limits.HELMET: {
        "helm-kettle": helmets.kettle,
        "helm-great": helmets.great,
        "helm-horned": helmets.horned,
    },
    limits.ARMOUR: {
        "armour-leather": armour.leather,
        "armour-mail": armour.mail,
        "armour-plate": armour.plate,
    },
    limits.EFFECT: {
        "spell-ember": spells.ember,
        "spell-ember-burst": spells.ember_burst,
        "spell-frost": spells.frost,
        "spell-frost-burst": spells.frost_burst,
        "spell-mend": spells.mend,
        "spell-mend-burst": spells.mend_burst,
        "arrow": weapons.arrow,
    },
}
_KINDS = {name: kind for kind, sculpts in _SCULPTS.items() for name in sculpts}

NAMES: tuple[str, ...] = tuple(_KINDS)


def export(names: list[str]) -> None:
    """Write the named models, or all of them if `names` is empty."""
    if unknown := [name for name in names if name not in _KINDS]:
        raise ValueError(f"unknown figures: {', '.join(unknown)}; choose from {', '.join(NAMES)}")
    _MODELS.mkdir(exist_ok=True)
    for name in names or NAMES:
        kind = _KINDS[name]
        mesh = finished(_SCULPTS[kind][name](), kind.socket)
        if problems := limits.problems(mesh, kind):
            raise ValueError(f"{name} {'; '.join(problems)}")
        (_MODELS / f"{name}.glb").write_bytes(glb.encode(name, mesh))
        print(f"{name}.glb: {len(mesh.triangles)} triangles")
