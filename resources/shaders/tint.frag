#version 330
uniform sampler2D layer;
uniform vec4 tint;  // a tint, and how much colour is drained
in vec2 uv;
out vec4 colour;

void main() {
    vec3 art = texture(layer, uv).rgb;
    colour = vec4(mix(art, vec3(dot(art, vec3(0.3, 0.59, 0.11))), tint.a) * tint.rgb, 1.0);
}
