"""Pairs of shut leaves that fill a gap of two cells in an east-west wall."""

import math

from .. import palette
from ..footprint import CELL_DEPTH, Footprint, rectangle
from ..model import Model, spread
from ..parts import relics
from ..shapes import beam, blob, box, hoop, lathe, tube

DOORWAY = rectangle(2, CELL_DEPTH / 4, blocks_sight=True)
SETBACK = CELL_DEPTH / 8


def wooden(model: Model) -> Footprint:
    with model.at(y=SETBACK):
        for side in (-1, 1):
            for x in spread(0.11, 0.9, 5):
                box(model, (side * x, 0, 0.01), (0.195, 0.1, _height_at(x)), palette.PLANK)
            for z in (0.24, 0.88):
                beam(model, (side * 0.14, -0.06, z), (side, -0.06, z), 0.085, palette.IRON, 0.03)
                for x in spread(0.22, 0.9, 4):
                    blob(model, (side * x, -0.08, z), 0.022, palette.STEEL)
            blob(model, (side * 0.15, -0.06, 0.64), 0.04, palette.IRON)
            with model.at(side * 0.15, -0.09, 0.56, tip=90):
                hoop(model, (0, 0, 0), 0.075, 0.017, palette.BRASS)
        box(model, (0, 0.03, 0), (0.06, 0.04, _height_at(0) - 0.02), palette.SOOT)
    return DOORWAY


def iron(model: Model) -> Footprint:
    plate = palette.IRON.mixed(palette.STEEL, 0.1)
    with model.at(y=SETBACK):
        for side in (-1, 1):
            box(model, (side * 0.5, 0, 0.01), (0.98, 0.06, 0.82), plate)
            for x in spread(0.06, 0.95, 6):
                tube(model, [(side * x, 0, 0.8), (side * x, 0, _height_at(x) - 0.06)], 0.028, plate)
                with model.at(side * x, z=_height_at(x) - 0.08):
                    lathe(
                        model, [(0.02, 0), (0.055, 0.04), (0.002, 0.17)], plate.shaded(2), sides=4
                    )
            for x in (0.05, 0.95):
                box(model, (side * x, -0.02, 0), (0.09, 0.1, 1.08), palette.IRON)
            for z in (0.07, 0.8, 1.04):
                beam(model, (side * 0.01, -0.03, z), (side, -0.03, z), 0.09, palette.IRON)
                for x in spread(0.08, 0.92, 6):
                    blob(model, (side * x, -0.08, z), 0.02, palette.STEEL)
            with model.at(side * 0.5, -0.04, 0.44, tip=90):
                hoop(model, (0, 0, 0), 0.22, 0.024, palette.VERDIGRIS)
            relics.skull(model, (side * 0.5, -0.08, 0.32), scale=1.15)
        box(model, (0, -0.08, 0.36), (0.22, 0.06, 0.22), palette.BRASS)
        box(model, (0, -0.11, 0.42), (0.035, 0.02, 0.1), palette.SOOT)
    return DOORWAY


def _height_at(x: float) -> float:
    return 1.08 + 0.2 * math.cos(x * math.pi / 2)
