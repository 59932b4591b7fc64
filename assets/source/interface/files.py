"""Writes pictures as PNG files. Cairo's own writer packs them too loosely to embed in a game."""

import struct
import uuid
import zlib
from pathlib import Path

import numpy as np

from .raster import Field, Picture, blur

_REPOSITORY = Path(__file__).resolve().parents[3]
_RGB, _RGBA = 2, 6
_FROM_LEFT = 1


def export(path: str, picture: Picture) -> None:
    """Write a picture. Under an `assets` folder, the engine also needs a `.meta` file for it."""
    file = _REPOSITORY / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_png(_pixels(picture, opaque=file.stem == "title")))
    if "assets" in Path(path).parts:
        meta = f'(\n    resource_id: "{uuid.uuid5(uuid.NAMESPACE_URL, path)}",\n)'
        (_REPOSITORY / f"{path}.meta").write_bytes(meta.encode())


def _pixels(picture: Picture, opaque: bool) -> Field:
    if opaque:
        # Half the levels look the same under brush marks, and take far less room.
        return (np.clip(picture.colour, 0, 1) * 127).round().astype("u1") * 2
    opacity = picture.opacity[..., None]
    colour = picture.colour / np.maximum(opacity, 1e-4)
    # Clear pixels take their neighbours' colour, or a scaled picture would get a black fringe.
    nearby = np.dstack([blur(picture.colour[..., channel], 1) for channel in range(3)])
    weight = blur(picture.opacity, 1)[..., None]
    bled = np.where(weight > 0.004, nearby / np.maximum(weight, 0.004), 0)
    pixels = np.dstack([np.where(opacity < 0.002, bled, colour), opacity])
    return (np.clip(pixels, 0, 1) * 255).round().astype("u1")


def _png(pixels: Field) -> bytes:
    height, width, channels = pixels.shape
    steps = pixels.copy()
    steps[:, 1:] -= pixels[:, :-1]
    rows = np.insert(steps.reshape(height, -1), 0, _FROM_LEFT, axis=1)
    header = struct.pack(">IIBBBBB", width, height, 8, _RGB if channels == 3 else _RGBA, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows.tobytes(), 9), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
