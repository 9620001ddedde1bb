#version 330
// What is blended over the stone: halos, shadows, dust and sparks. The wash is premultiplied.
#include tower_texel.glsl

out vec4 colour;

void main() {
    colour = art() * wash * clearness(from_eye_squared(place()));
}
