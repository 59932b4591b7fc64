"""Redraws the icons: `python3 assets/source/icons [NAME...]`. With no names, all are redrawn."""

import sys
from pathlib import Path

# Python puts this folder on the import path, but the package is found from its parent.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from icons import catalogue


def main() -> None:
    known = [icon.name for icon in catalogue.ICONS]
    names = sys.argv[1:] or known
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"Unknown icons: {', '.join(unknown)}. Choose from: {', '.join(known)}.")

    for icon in catalogue.ICONS:
        if icon.name in names:
            icon.export()


if __name__ == "__main__":
    main()
