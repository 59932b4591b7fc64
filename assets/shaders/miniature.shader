// A 3D figure under the props' sun and a cool fill light.
(
    name: "Miniature",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "placement", kind: Matrix4()),
                (name: "camera", kind: Matrix4()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Ldr",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec3 vertexNormal;
                layout(location = 2) in vec2 vertexUv;
                layout(location = 3) in vec4 vertexColour;
                out vec2 uv;
                out vec4 lit;

                const vec3 TO_SUN = normalize(vec3(-0.5, 0.69, 0.52));
                const vec3 TO_FILL = normalize(vec3(0.7, 0.2, 0.6));

                void main() {
                    vec3 normal = normalize(mat3(properties.placement) * vertexNormal);
                    vec3 light = vec3(0.4, 0.4, 0.45)
                        + vec3(1.15, 0.95, 0.66) * max(dot(normal, TO_SUN), 0.0)
                        + vec3(0.16, 0.2, 0.28) * max(dot(normal, TO_FILL), 0.0);
                    // Lighting each vertex keeps the cost of a pixel low for software rendering.
                    lit = S_LinearToSRGB(vec4(vertexColour.rgb * light, vertexColour.a));
                    uv = vertexUv;
                    gl_Position = properties.camera * properties.placement * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 lit;
                out vec4 colour;

                void main() {
                    colour = vec4(texture(picture, uv).rgb * lit.rgb, 1.0);
                }
            "#,
        ),
    ],
)
