#version 330
// Blends these over the stone: halos, shadows, dust and sparks. The tint is premultiplied.
#include tower_texel.glsl

out vec4 colour;

void main() {
    colour = art() * tint * clearness(from_eye_squared(place()));
}
