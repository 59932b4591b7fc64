"""Redraws the interface: `python3 assets/source/interface [PART_OF_A_PATH...]`, or all of it."""

import sys
from pathlib import Path

# Python puts this folder on the import path, but the package is found from its parent.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from interface import catalogue, files


def main() -> None:
    parts = sys.argv[1:] or [""]
    if unknown := [part for part in parts if not any(part in path for path in catalogue.PICTURES)]:
        sys.exit(f"No picture has this in its path: {', '.join(unknown)}. Try: frames, map, title.")

    for path, draw in catalogue.PICTURES.items():
        if any(part in path for part in parts):
            files.export(path, draw())


if __name__ == "__main__":
    main()
