#version 330
// Stone and figures: torchlight in bands, fog, and the dark or wounded edge of sight.
#include tower_texel.glsl

const float BANDS = 28.0;
const vec3 CARRIED = vec3(0.4, 0.42, 0.45);  // a faint light at the eye

uniform vec3 ambient;
uniform vec2 headroom;  // from the eye down to the floor, and up to the ceiling
uniform vec2 size;
uniform vec4 edge;  // a colour for the edge of sight, and its strength

out vec4 colour;

float power(vec4 lamp, vec3 at, float figure) {
    vec3 way = lamp.xyz - at;
    float square = dot(way, way) + 1e-6, inverse = inversesqrt(square);
    float left = max(1.0 - square * inverse * lamp.w, 0.0);
    float facing = 0.45 + 0.55 * max(dot(way, normal) * inverse, 0.0) + 0.35 * figure;
    return floor(left * left * facing * BANDS + 0.5) / BANDS;
}

void main() {
    vec4 paint = art();
    if (paint.a < 0.5) {
        discard;
    }
    vec3 at = place();
    float figure = 1.0 - dot(normal, normal);
    vec3 light = ambient + CARRIED * power(vec4(0.0, 0.0, 0.0, 1.0 / 3.0), at, figure)
        + light_a * power(lamp_a, at, figure)
        + light_b * power(lamp_b, at, figure)
        + light_c * power(lamp_c, at, figure);
    float nook = min(0.6 + min(at.z + headroom.x, headroom.y - at.z) * 2.4, 1.0);
    light *= mix(1.0, nook, dot(normal.xy, normal.xy));

    vec3 lit = paint.rgb * mix(light, vec3(1.0), glow);
    lit = mix(lit, wash.rgb * (0.35 + dot(paint.rgb, vec3(0.5))), wash.a);
    lit = mix(fog.rgb, lit, clearness(length(at)));
    lit *= inversesqrt(max(max(lit.r, lit.g), max(lit.b, 1.0)));  // bright stone stays gold

    vec2 aside = gl_FragCoord.xy / size * 2.0 - 1.0;
    float rim = clamp(dot(aside, aside) * 0.62 - 0.22, 0.0, 1.0);
    colour = vec4(mix(lit * (1.0 - 0.5 * rim), edge.rgb, rim * edge.a), 1.0);
}
