// A tiled texture inside a soft outline.
(
    name: "Ground",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        // Red is how far inside the outline a place is; green is a slow change of brightness.
        (name: "mask", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "mapToScreen", kind: Matrix4()),
                (name: "tileSize", kind: Vector2()),
            ]),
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
                out vec2 maskUv;
                out vec2 tileUv;
                out vec4 tint;

                void main() {
                    maskUv = vertexUv;
                    tileUv = vertexPosition / properties.tileSize;
                    tint = vertexColour;
                    gl_Position = properties.mapToScreen * vec4(vertexPosition, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 maskUv;
                in vec2 tileUv;
                in vec4 tint;
                out vec4 colour;

                void main() {
                    vec3 texel = texture(picture, tileUv).rgb;
                    vec2 shape = texture(mask, maskUv).rg;
                    // Bright texels stand proud, so an edge follows stones and blades.
                    float relief = dot(texel, vec3(0.3, 0.5, 0.2)) - 0.45;
                    float rim = 4.0 * shape.r * (1.0 - shape.r);
                    float cover = smoothstep(0.2, 0.8, shape.r + relief * rim * 1.2);
                    colour = vec4(texel * tint.rgb * (0.5 + shape.g), 1.0) * cover * tint.a;
                }
            "#,
        ),
    ],
)
