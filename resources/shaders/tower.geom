#version 330
// Opens a point into a quad in perspective, and works out all that is the same across it.
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

const float SURFACE = 0.0, BILLBOARD = 2.0;
const float NEAR = 0.04, FAR = 40.0;
const float HAIR = 0.001;  // of a texel, so that rounding never reaches a neighbour in the atlas
const float BANDS = 28.0;  // of a lamp's light
const float NOOK = 0.6, NO_NOOK = 1000.0;  // the light that is left in a corner

uniform vec3 eye;
uniform mat3 view;  // right, up and ahead
uniform vec2 lens;
uniform float atlas_side;
uniform vec4 lamp_kinds[4];  // a colour and a reach
uniform vec3 ambient;
uniform float ceiling;
uniform vec4 fog;  // a colour, and one over the square of its distance
uniform float horizon;
uniform vec4 edge;  // a colour for the edge of sight, and its strength

in Quad {
    vec3 corner, across, down;
    vec4 source, part;
    vec2 style;
    vec4 tint, lamp_a, lamp_b, lamp_c;
} quad[];

#define LINK out
#include tower_link.glsl

struct Lamp {
    vec4 place, light;
};

// The plane's third axis points to the eye's side of it, and `depth` is how far off the eye is.
Lamp against(mat3 plane, float depth, vec4 lamp, bool sided) {
    vec4 kind = lamp_kinds[int(lamp.w)];
    vec3 at = (lamp.xyz - eye) * plane + vec3(0.0, 0.0, depth);
    float facing = sided ? 0.55 * max(at.z, 0.0) : 0.0;
    return Lamp(vec4(at.xy, at.z * at.z + 1e-6, 1.0 / kind.a), vec4(kind.rgb / BANDS, facing * BANDS));
}

void main() {
    vec3 corner = quad[0].corner - eye, across = quad[0].across, down = quad[0].down;
    if (quad[0].style.y == BILLBOARD) {
        across = vec3(normalize(view[0].xy) * across.x, 0.0);
        corner -= across / 2.0;
    }
    vec3 facing = normalize(cross(across, down));
    mat3 plane = mat3(normalize(across), normalize(down), faceforward(facing, corner, facing));
    vec3 start = corner * plane;
    vec2 first = quad[0].part.xy * quad[0].source.zw;
    vec2 span = quad[0].part.zw * quad[0].source.zw - first;
    vec2 size = vec2(length(across), length(down)) / span;

    bool sided = quad[0].style.y == SURFACE;  // a figure takes light from any side
    bool is_wall = sided && abs(facing.z) < 0.5;
    float glow = quad[0].style.x;
    Lamp a = against(plane, -start.z, quad[0].lamp_a, sided);
    Lamp b = against(plane, -start.z, quad[0].lamp_b, sided);
    Lamp c = against(plane, -start.z, quad[0].lamp_c, sided);

    for (int i = 0; i < 4; i++) {
        vec2 share = vec2(i & 1, i >> 1);
        vec3 seen = (corner + across * share.x + down * share.y) * view;
        aside = seen.xy * lens;
        gl_Position = vec4(aside, (seen.z * (FAR + NEAR) - 2.0 * FAR * NEAR) / (FAR - NEAR), seen.z);
        texel = first + span * mix(vec2(0.0005), vec2(0.9995), share);
        source = (quad[0].source - vec4(0.0, 0.0, HAIR, HAIR)) / atlas_side;
        per_texel = 1.0 / quad[0].source.zw;
        origin = start.xy + size * (0.5 - first);
        texel_size = size;
        sight = vec3(start.z * start.z, fog.a * (1.0 - glow) / 8.0, horizon);
        nooks = is_wall ? NOOK + vec2(ceiling - eye.z, eye.z) * NOOK_FADE : vec2(NO_NOOK);
        lamp_a = a.place;
        lamp_b = b.place;
        lamp_c = c.place;
        light_a = a.light;
        light_b = b.light;
        light_c = c.light;
        base = vec4(ambient, BANDS * (sided ? 0.45 : 0.8));
        mist = vec4(fog.rgb, glow);
        tint = quad[0].tint;
        fringe = edge;
        EmitVertex();
    }
}
