// The cached ground, in the light at each vertex. It hides whatever was there.
(
    name: "Backdrop",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "properties", kind: PropertyGroup([(name: "mapToScreen", kind: Matrix4())]), binding: 0),
    ],
    passes: [
        (
            name: "Ldr",
            vertex_shader: r#"
                layout(location = 0) in vec2 vertexPosition;
                layout(location = 1) in vec2 vertexUv;
                layout(location = 2) in vec4 vertexColour;
                out vec2 uv;
                out vec3 light;

                void main() {
                    uv = vertexUv;
                    light = vertexColour.rgb;
                    gl_Position = properties.mapToScreen * vec4(vertexPosition, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec3 light;
                out vec4 colour;

                void main() {
                    colour = vec4(texture(picture, uv).rgb * light, 1.0);
                }
            "#,
        ),
    ],
)
