#version 330
// Opens a point into a quad in perspective. All that it hands on is measured from the eye.
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

const float SURFACE = 0.0, BILLBOARD = 2.0;
const float NEAR = 0.04, FAR = 40.0;

uniform vec3 eye;
uniform mat3 view;  // right, up and ahead
uniform vec2 lens;
uniform float atlas_side;
uniform vec4 lamp_kinds[4];  // a colour and a reach

in Quad {
    vec3 corner, across, down;
    vec4 source, part;
    vec2 manner;
    vec4 wash, lamp_a, lamp_b, lamp_c;
} quad[];

#define LINK out
#include tower_link.glsl

vec4 placed(vec4 lamp) {
    return vec4(lamp.xyz - eye, 1.0 / lamp_kinds[int(lamp.w)].a);
}

void main() {
    vec3 corner = quad[0].corner - eye, across = quad[0].across, down = quad[0].down;
    if (quad[0].manner.y == BILLBOARD) {
        across = vec3(normalize(view[0].xy) * across.x, 0.0);
        corner -= across / 2.0;
    }
    vec3 facing = normalize(cross(across, down));
    vec2 first = quad[0].part.xy * quad[0].source.zw;
    vec2 span = quad[0].part.zw * quad[0].source.zw - first;

    for (int i = 0; i < 4; i++) {
        vec2 share = vec2(i & 1, i >> 1);
        vec3 seen = (corner + across * share.x + down * share.y) * view;
        gl_Position = vec4(seen.xy * lens, (seen.z * (FAR + NEAR) - 2.0 * FAR * NEAR) / (FAR - NEAR), seen.z);
        texel = first + span * mix(vec2(0.0005), vec2(0.9995), share);
        source = quad[0].source / atlas_side;
        per_texel = 1.0 / quad[0].source.zw;
        step_across = across / span.x;
        step_down = down / span.y;
        origin = corner - across / span.x * first.x - down / span.y * first.y;
        normal = quad[0].manner.y != SURFACE ? vec3(0.0) : faceforward(facing, corner, facing);
        glow = quad[0].manner.x;
        wash = quad[0].wash;
        lamp_a = placed(quad[0].lamp_a);
        lamp_b = placed(quad[0].lamp_b);
        lamp_c = placed(quad[0].lamp_c);
        light_a = lamp_kinds[int(quad[0].lamp_a.w)].rgb;
        light_b = lamp_kinds[int(quad[0].lamp_b.w)].rgb;
        light_c = lamp_kinds[int(quad[0].lamp_c.w)].rgb;
        EmitVertex();
    }
}
