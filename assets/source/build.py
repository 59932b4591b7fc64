"""Rebuilds the art: `blender -b -P assets/source/build.py [-- NAME...]`.

A name is a prop, a ground, a figure or a sound. With no names, everything is rebuilt.
A name that two of them share, such as `hearth`, rebuilds both.
"""

import sys
from pathlib import Path

# Blender does not put a script's own folder on the import path.
sys.path.insert(0, str(Path(__file__).resolve().parent))

import figures
import scenery
import sounds
import stage


def requested_names() -> list[str]:
    """Blender leaves whatever follows `--` to the script."""
    return sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []


def main() -> None:
    known = list(dict.fromkeys([*scenery.NAMES, *figures.NAMES, *sounds.NAMES]))
    names = requested_names() or known
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"Unknown art: {', '.join(unknown)}. Choose from: {', '.join(known)}.")

    for name in names:
        if name in scenery.NAMES:
            scenery.export(name)
        if name in sounds.NAMES:
            sounds.export(name)
    if figure_names := [name for name in names if name in figures.NAMES]:
        stage.clear()
        figures.export(figure_names)


if __name__ == "__main__":
    main()
