// A 3D figure under a sun and a fill light. crates/miniatures/src/raster.rs draws portraits the same way.
(
    name: "Miniature",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "glowPicture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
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
                (name: "glow", kind: Vector3()),
                // Only an alpha from `cutoff` up to `ceiling` is drawn.
                (name: "cutoff", kind: Float()),
                (name: "ceiling", kind: Float()),
                (name: "isTranslucent", kind: Bool()),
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
                layout(location = 4) in vec2 vertexGlowUv;
                out vec2 uv;
                out vec2 glowUv;
                out vec4 front;
                out vec4 back;

                // Lighting each vertex keeps the cost of a pixel low for software rendering.
                vec4 shade(vec3 normal) {
                    vec3 light = properties.ambient
                        + properties.sun * max(dot(normal, properties.toSun), 0.0)
                        + properties.fill * max(dot(normal, properties.toFill), 0.0);
                    return vec4(S_LinearToSRGB(vec4(vertexColour.rgb * light, 1.0)).rgb, vertexColour.a);
                }

                void main() {
                    vec3 normal = normalize(mat3(properties.placement) * vertexNormal);
                    front = shade(normal);
                    back = shade(-normal);
                    uv = vertexUv;
                    glowUv = vertexGlowUv;
                    gl_Position = properties.camera * properties.placement * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec2 glowUv;
                in vec4 front;
                in vec4 back;
                out vec4 colour;

                void main() {
                    // The camera is upside down, which swaps front and back.
                    vec4 painted = texture(picture, uv) * (gl_FrontFacing ? back : front);
                    if (properties.glow != vec3(0.0)) {
                        vec3 glow = properties.glow * S_SRGBToLinear(texture(glowPicture, glowUv)).rgb;
                        painted.rgb = S_LinearToSRGB(vec4(S_SRGBToLinear(painted).rgb + glow, 1.0)).rgb;
                    }
                    if (painted.a < properties.cutoff || painted.a >= properties.ceiling) {
                        discard;
                    }
                    colour = vec4(min(painted.rgb, 1.0), 1.0) * (properties.isTranslucent ? painted.a : 1.0);
                }
            "#,
        ),
        // Optional. It draws what is opaque, one-sided and has neither texture nor glow, several times faster without a GPU.
        (
            name: "Plain",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec3 vertexNormal;
                layout(location = 3) in vec4 vertexColour;
                out vec3 lit;

                void main() {
                    vec3 normal = normalize(mat3(properties.placement) * vertexNormal);
                    vec3 light = properties.ambient
                        + properties.sun * max(dot(normal, properties.toSun), 0.0)
                        + properties.fill * max(dot(normal, properties.toFill), 0.0);
                    lit = S_LinearToSRGB(vec4(vertexColour.rgb * light, 1.0)).rgb;
                    gl_Position = properties.camera * (properties.placement * vec4(vertexPosition, 1.0));
                }
            "#,
            fragment_shader: r#"
                in vec3 lit;
                out vec4 colour;

                void main() {
                    colour = vec4(lit, 1.0);
                }
            "#,
        ),
    ],
)
