"""Binary glTF for one vertex-coloured primitive.

Written directly so that the bytes do not depend on the defaults of Blender's exporter.
"""

import json
import struct
from collections.abc import Iterable

from .mesh import Corner, Mesh

_FLOAT, _UNSIGNED_SHORT = 5126, 5123
_VERTEX_BUFFER, _INDEX_BUFFER = 34962, 34963
# Position, normal and RGBA colour.
_VERTEX = struct.Struct("<3f3f4f")
_WHITE = {"baseColorFactor": [1, 1, 1, 1], "metallicFactor": 0, "roughnessFactor": 1}


def encode(name: str, mesh: Mesh) -> bytes:
    vertices: dict[bytes, int] = {}
    indices = [
        vertices.setdefault(_packed(corner), len(vertices))
        for triangle in mesh.triangles
        for corner in triangle
    ]
    vertex_data = b"".join(vertices)
    index_data = struct.pack(f"<{len(indices)}H", *indices)
    axes = list(zip(*(row[:3] for row in _VERTEX.iter_unpack(vertex_data)), strict=True))
    bounds = {"min": [min(axis) for axis in axes], "max": [max(axis) for axis in axes]}
    attribute = {"bufferView": 0, "componentType": _FLOAT, "count": len(vertices)}
    primitive = {
        "attributes": {"POSITION": 0, "NORMAL": 1, "COLOR_0": 2},
        "indices": 3,
        "material": 0,
    }
    document = {
        "asset": {"version": "2.0", "generator": "Rushlight figures"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": name, "mesh": 0}],
        "meshes": [{"name": name, "primitives": [primitive]}],
        "materials": [{"name": "paint", "pbrMetallicRoughness": _WHITE}],
        "accessors": [
            {**attribute, "type": "VEC3", "byteOffset": 0, **bounds},
            {**attribute, "type": "VEC3", "byteOffset": 12},
            {**attribute, "type": "VEC4", "byteOffset": 24},
            {
                "bufferView": 1,
                "componentType": _UNSIGNED_SHORT,
                "count": len(indices),
                "type": "SCALAR",
            },
        ],
        "bufferViews": [
            {
                "buffer": 0,
                "byteLength": len(vertex_data),
                "byteStride": _VERTEX.size,
                "target": _VERTEX_BUFFER,
            },
            {
                "buffer": 0,
                "byteOffset": len(vertex_data),
                "byteLength": len(index_data),
                "target": _INDEX_BUFFER,
            },
        ],
        "buffers": [{"byteLength": len(vertex_data) + len(index_data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    body = _chunk(b"JSON", text, b" ") + _chunk(b"BIN\0", vertex_data + index_data, b"\0")
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def _packed(corner: Corner) -> bytes:
    colour = (min(1.0, channel) for channel in corner.colour)
    return _VERTEX.pack(*_rounded((*corner.position, *corner.normal, *colour, 1)))


def _rounded(values: Iterable[float]) -> list[float]:
    """Drop float noise and negative zeros, so that matching corners weld into one vertex."""
    return [round(value, 4) + 0.0 for value in values]


def _chunk(kind: bytes, data: bytes, padding: bytes) -> bytes:
    data += padding * (-len(data) % 4)
    return struct.pack("<I4s", len(data), kind) + data
