// A 3D figure under a sun and a fill light. crates/miniatures/src/raster.rs draws portraits the same way.
(
    name: "Miniature",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "placement", kind: Matrix4()),
                (name: "camera", kind: Matrix4()),
                (name: "ambient", kind: Vector3()),
                (name: "toSun", kind: Vector3()),
                (name: "sun", kind: Vector3()),
                (name: "toFill", kind: Vector3()),
                (name: "fill", kind: Vector3()),
                (name: "cutoff", kind: Float()),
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

                void main() {
                    vec3 normal = normalize(mat3(properties.placement) * vertexNormal);
                    vec3 light = properties.ambient
                        + properties.sun * max(dot(normal, properties.toSun), 0.0)
                        + properties.fill * max(dot(normal, properties.toFill), 0.0);
                    // Lighting each vertex keeps the cost of a pixel low for software rendering.
                    lit = vec4(S_LinearToSRGB(vec4(vertexColour.rgb * light, 1.0)).rgb, vertexColour.a);
                    uv = vertexUv;
                    gl_Position = properties.camera * properties.placement * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 lit;
                out vec4 colour;

                void main() {
                    vec4 painted = texture(picture, uv) * lit;
                    if (painted.a < properties.cutoff) {
                        discard;
                    }
                    colour = vec4(painted.rgb, 1.0);
                }
            "#,
        ),
    ],
)
