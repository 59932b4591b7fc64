// Props, miniatures and marks. Colours stay sRGB throughout, and leave with alpha multiplied in.
(
    name: "Sprite",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "mapToScreen", kind: Matrix4()),
                (name: "isPremultiplied", kind: Bool()),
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
                    vec4 texel = texture(picture, uv);
                    // Much of a sprite is empty, and blending it costs time without a GPU.
                    texel.rgb *= properties.isPremultiplied ? 1.0 : texel.a;
                    colour = texel * vec4(tint.rgb, 1.0) * tint.a;
                }
            "#,
        ),
    ],
)
