"""Image arithmetic. An image is an array of rows, top first, with channels from 0 to 1."""

import struct
import zlib
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Image: TypeAlias = NDArray[np.float64]

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PNG_COLOUR_TYPES = {3: 2, 4: 6}
PNG_SUB_FILTER = 1


def blur(image: Image, passes: int) -> Image:
    """Wraps at the edges."""
    for axis in (0, 1) * passes:
        image = (np.roll(image, 1, axis) + 2 * image + np.roll(image, -1, axis)) / 4
    return image


def crop(image: Image, border: int, grid: int) -> tuple[Image, int, int]:
    """Trims to what is visible plus a clear border, in whole `grid` cells.

    Also returns the column and row of the old image at which the new one starts.
    """
    slack = border + grid
    padded = np.pad(image, ((slack, slack), (slack, slack), (0, 0)))
    rows, columns = np.nonzero(image[..., 3] >= 0.5 / 255)
    top, left = (int(axis.min() - border) // grid * grid for axis in (rows, columns))
    bottom, right = (int(axis.max() + border + grid) // grid * grid for axis in (rows, columns))
    return padded[top + slack : bottom + slack, left + slack : right + slack], left, top


def bleed(image: Image, reach: int) -> Image:
    """Spreads colour into clear texels, so that linear filtering draws no dark fringe."""
    colour, alpha = image[..., :3], image[..., 3:]
    known = alpha > 0
    for _ in range(reach):
        weight = blur(known.astype(float), 1)
        nearby = blur(colour * known, 1) / np.maximum(weight, 1e-6)
        colour, known = np.where(known, colour, nearby), weight > 0
    return np.dstack([colour, alpha])


def write_png(path: Path, image: Image) -> None:
    """Blender's own writer adds dates and timings, so unchanged art would differ in git."""
    height, width, channels = image.shape
    levels = np.rint(np.clip(image, 0, 1) * 255).astype(np.int16)
    differences = np.diff(levels, axis=1, prepend=0).astype(np.uint8).reshape(height, -1)
    scanlines = np.insert(differences, 0, PNG_SUB_FILTER, axis=1)
    header = struct.pack(">IIBBBBB", width, height, 8, PNG_COLOUR_TYPES[channels], 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(scanlines.tobytes(), 9), b"IEND"]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(PNG_SIGNATURE + b"".join(map(_framed, chunks)))


def _framed(chunk: bytes) -> bytes:
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
