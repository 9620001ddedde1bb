#version 330
#define LIT 0
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
#include light.glsl

uniform float atlas_side;
in vec4 box[];
in vec4 source[];
in vec4 from_colour[];
in vec4 to_colour[];
in vec2 flags[];  // whether the gradient runs down; whether the light falls on it

out vec2 uv;
out vec4 tint;

void main() {
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1);
        vec2 pixel = box[0].xy + box[0].zw * corner;
        vec4 colour = mix(from_colour[0], to_colour[0], flags[0].x > 0.0 ? corner.y : corner.x);
#if LIT
        if (flags[0].y > 0.0) {
            colour.rgb *= light_at(pixel);
        }
#endif
        tint = colour;
        uv = (source[0].xy + source[0].zw * corner) / atlas_side;
        gl_Position = project(pixel);
        EmitVertex();
    }
}
