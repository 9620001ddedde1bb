#version 330
uniform sampler2D atlas;
in vec2 texel;
in vec4 tint;
out vec4 colour;

void main() {
    colour = texelFetch(atlas, ivec2(texel), 0) * tint;
}
