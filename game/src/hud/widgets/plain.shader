// Widgets of one colour. The stock shader works out a gradient for every pixel, which is slow without a GPU.
(
    name: "PlainWidget",
    // The engine fills these in, by their names.
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 vertexPosition;
                layout(location = 1) in vec2 vertexUv;
                layout(location = 2) in vec4 vertexColour;
                out vec2 uv;
                out vec4 tint;

                void main() {
                    uv = vertexUv;
                    tint = vertexColour * fyrox_widgetData.solidColor * vec4(1.0, 1.0, 1.0, fyrox_widgetData.opacity);
                    vec3 onScreen = fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(onScreen, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 tint;
                out vec4 colour;

                void main() {
                    vec4 texel = texture(fyrox_widgetTexture, uv);
                    colour = tint * (fyrox_widgetData.isFont ? vec4(1.0, 1.0, 1.0, texel.r) : texel);
                }
            "#,
        ),
    ],
)
