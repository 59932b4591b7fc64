"""Shaders. Colour comes from the vertices; a finish only adds grain, stains or light."""

import bpy
from bpy.types import NodeOutputs, NodeSocket

from . import palette
from .palette import Finish

COLOUR_ATTRIBUTE = "paint"
CONTACT_SHADOW_REACH = 0.45
# Stands in for the bounces that are not traced, so that crevices keep their colour.
FILL_LIGHT = 0.06


class _Graph:
    def __init__(self, name: str) -> None:
        self.material = bpy.data.materials.new(name)
        self.material.use_nodes = True
        # Windows need not light their surroundings, and sampling them only adds grain.
        self.material.cycles.sample_as_light = False
        self._tree = self.material.node_tree

    def node(self, kind: str, inputs: dict[str | int, object], **settings: object) -> NodeOutputs:
        """Adds a node and returns its outputs. An input is a socket or a constant."""
        node = self._tree.nodes.new(f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        for key, value in inputs.items():
            self._feed(node.inputs[key], value)
        return node.outputs

    def noise(self, scale: tuple[float, float, float], low: float, high: float) -> NodeSocket:
        """0 where the noise is below `low`, 1 where it is above `high`."""
        position = self.node("NewGeometry", {})["Position"]
        stretched = self.node("VectorMath", {0: position, 1: scale}, operation="MULTIPLY")[0]
        noise = self.node("TexNoise", {0: stretched, "Scale": 1, "Detail": 3, "Roughness": 0.68})
        return self.node("MapRange", {0: noise[0], 1: low, 2: high})[0]

    def blend(
        self, mode: str, amount: NodeSocket, base: NodeSocket, colour: tuple[float, ...]
    ) -> NodeSocket:
        return self.node("MixRGB", {0: amount, 1: base, 2: (*colour, 1)}, blend_type=mode)[0]

    def output(self, shader: NodeSocket) -> bpy.types.Material:
        self._feed(self._tree.nodes["Material Output"].inputs["Surface"], shader)
        return self.material

    def _feed(self, socket: NodeSocket, value: object) -> None:
        if isinstance(value, NodeSocket):
            self._tree.links.new(value, socket)
        else:
            socket.default_value = value


def for_finish(finish: Finish) -> bpy.types.Material:
    graph = _Graph(finish.name)
    colour = graph.node("VertexColor", {}, layer_name=COLOUR_ATTRIBUTE)[0]
    match finish:
        case Finish.GLOW:
            return graph.output(graph.node("Emission", {0: colour, 1: 1.15})[0])
        case Finish.HAZE:
            return graph.output(_haze(graph, colour))
        case Finish.WOOD:
            grain = graph.noise((22, 22, 3), 0.42, 0.66)
            colour = graph.blend("MULTIPLY", grain, colour, (0.6, 0.56, 0.54))
        case Finish.PLASTER:
            stains = graph.noise((2.6, 2.6, 1.5), 0.46, 0.7)
            colour = graph.blend("MULTIPLY", stains, colour, (0.7, 0.6, 0.46))
        case Finish.CRAGGY:
            pits = graph.noise((9, 9, 16), 0.52, 0.62)
            colour = graph.blend("MULTIPLY", pits, colour, (0.66, 0.66, 0.68))
            lichen = graph.noise((7, 7, 7), 0.62, 0.65)
            colour = graph.blend("MIX", lichen, colour, tuple(palette.BEARD_MOSS.colour))
        case Finish.MOSSY:
            moss = graph.noise((1.1, 1.1, 1.1), 0.55, 0.68)
            colour = graph.blend("MIX", moss, colour, tuple(palette.MOSS.colour))
    lit = graph.node("BsdfDiffuse", {0: colour})[0]
    fill = graph.node("Emission", {0: colour, 1: FILL_LIGHT})[0]
    return graph.output(graph.node("AddShader", {0: lit, 1: fill})[0])


def bounce_floor() -> bpy.types.Material:
    """Throws warm light up under eaves and crowns, as sunlit ground would."""
    graph = _Graph("bounce")
    return graph.output(graph.node("BsdfDiffuse", {0: (0.30, 0.27, 0.14, 1)})[0])


def shadow_floor() -> bpy.types.Material:
    """Records sunlight in red and openness to the sky in green, to be weighed separately."""
    graph = _Graph("shadow")
    sunlight = graph.node("BsdfDiffuse", {0: (1, 0, 0, 1)})[0]
    occlusion = graph.node("AmbientOcclusion", {"Distance": CONTACT_SHADOW_REACH}, samples=2)
    openness = graph.node("Emission", {0: (0, 1, 0, 1), 1: occlusion["AO"]})[0]
    return graph.output(graph.node("AddShader", {0: sunlight, 1: openness})[0])


def _haze(graph: _Graph, colour: NodeSocket) -> NodeSocket:
    """Thins toward its outline, so that a ball reads as a puff of smoke or a halo."""
    edge_on = graph.node("LayerWeight", {})["Facing"]
    face_on = graph.node("Math", {0: 1, 1: edge_on}, operation="SUBTRACT")[0]
    falloff = graph.node("Math", {0: face_on, 1: 4}, operation="POWER")[0]
    opacity = graph.node("Math", {0: falloff, 1: 0.17}, operation="MULTIPLY")[0]
    clear = graph.node("BsdfTransparent", {})[0]
    glow = graph.node("Emission", {0: colour})[0]
    return graph.node("MixShader", {0: opacity, 1: clear, 2: glow})[0]
