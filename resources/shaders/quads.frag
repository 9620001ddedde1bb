#version 330
uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
out vec4 colour;

void main() {
    colour = texture(atlas, uv) * tint;
}
