"""Binary glTF for a vertex-coloured model, with any headwear in a node of its own.

Written directly so that the bytes do not depend on the defaults of Blender's exporter.
"""

import json
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field

from .mesh import Corner, Mesh

_FLOAT, _UNSIGNED_SHORT = 5126, 5123
_VERTEX_BUFFER, _INDEX_BUFFER = 34962, 34963
# Position, normal and RGBA colour.
_VERTEX = struct.Struct("<3f3f4f")
_WHITE = {"baseColorFactor": [1, 1, 1, 1], "metallicFactor": 0, "roughnessFactor": 1}


@dataclass
class _Buffer:
    """The binary chunk, and the views and accessors that describe it."""

    data: bytes = b""
    views: list[dict[str, int]] = field(default_factory=list)
    accessors: list[dict[str, object]] = field(default_factory=list)

    def add_view(self, data: bytes, **layout: int) -> int:
        span = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.views.append(span | layout)
        self.data += _padded(data, b"\0")
        return len(self.views) - 1

    def add_accessor(self, **accessor: object) -> int:
        self.accessors.append(accessor)
        return len(self.accessors) - 1


def encode(name: str, mesh: Mesh) -> bytes:
    body, headwear = mesh.split()
    parts = {name: body, "headwear": headwear} if headwear.triangles else {name: body}
    buffer = _Buffer()
    meshes = [
        {"name": label, "primitives": [_primitive(part, buffer)]} for label, part in parts.items()
    ]
    document = {
        "asset": {"version": "2.0", "generator": "Rushlight figures"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(parts)))}],
        "nodes": [{"name": label, "mesh": index} for index, label in enumerate(parts)],
        "meshes": meshes,
        "materials": [{"name": "paint", "pbrMetallicRoughness": _WHITE}],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    chunks = _chunk(b"JSON", _padded(text, b" ")) + _chunk(b"BIN\0", buffer.data)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _primitive(mesh: Mesh, buffer: _Buffer) -> dict[str, object]:
    vertices: dict[bytes, int] = {}
    indices = [
        vertices.setdefault(_packed(corner), len(vertices))
        for triangle in mesh.triangles
        for corner in triangle
    ]
    vertex_data = b"".join(vertices)
    axes = list(zip(*(row[:3] for row in _VERTEX.iter_unpack(vertex_data)), strict=True))
    bounds = {"min": [min(axis) for axis in axes], "max": [max(axis) for axis in axes]}
    vertex_view = buffer.add_view(vertex_data, byteStride=_VERTEX.size, target=_VERTEX_BUFFER)
    index_view = buffer.add_view(struct.pack(f"<{len(indices)}H", *indices), target=_INDEX_BUFFER)
    attribute = {"bufferView": vertex_view, "componentType": _FLOAT, "count": len(vertices)}
    return {
        "attributes": {
            "POSITION": buffer.add_accessor(**attribute, type="VEC3", byteOffset=0, **bounds),
            "NORMAL": buffer.add_accessor(**attribute, type="VEC3", byteOffset=12),
            "COLOR_0": buffer.add_accessor(**attribute, type="VEC4", byteOffset=24),
        },
        "indices": buffer.add_accessor(
            bufferView=index_view, componentType=_UNSIGNED_SHORT, count=len(indices), type="SCALAR"
        ),
        "material": 0,
    }


def _packed(corner: Corner) -> bytes:
    colour = (min(1.0, channel) for channel in corner.colour)
    return _VERTEX.pack(*_rounded((*corner.position, *corner.normal, *colour, 1)))


def _rounded(values: Iterable[float]) -> list[float]:
    """Drop float noise and negative zeros, so that matching corners weld into one vertex."""
    return [round(value, 4) + 0.0 for value in values]


def _padded(data: bytes, padding: bytes) -> bytes:
    return data + padding * (-len(data) % 4)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<I4s", len(data), kind) + data
