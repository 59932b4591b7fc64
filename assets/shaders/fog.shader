// Multiplies the ground by the light on it, and by the fog of war: black where unexplored, dim where
// remembered, clear where in sight.
(
    name: "Fog",
    resources: [
        // Red is explored and green is in sight.
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([(name: "mapToScreen", kind: Matrix4()), (name: "remembered", kind: Float())]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Ldr",
            vertex_shader: r#"
                layout(location = 0) in vec2 vertexPosition;
                layout(location = 1) in vec2 vertexUv;
                layout(location = 2) in vec4 vertexColour;
                out vec2 uv;
                out vec4 tint;

                void main() {
                    uv = vertexUv;
                    tint = vertexColour;
                    gl_Position = properties.mapToScreen * vec4(vertexPosition, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 tint;
                out vec4 colour;

                void main() {
                    vec2 known = texture(picture, uv).rg;
                    float light = mix(known.r * properties.remembered, 1.0, known.g);
                    colour = vec4(tint.rgb * light, 1.0);
                }
            "#,
        ),
    ],
)
