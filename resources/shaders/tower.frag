#version 330
// Stone and figures: torchlight in bands, fog, and the dark or wounded edge of sight.
#define CUT_OUT 0
#include tower_texel.glsl

const float BANDS = 28.0;
const vec3 CARRIED = vec3(0.32, 0.34, 0.36);  // a faint light at the eye
const float CARRIED_REACH = 3.0;

uniform vec3 ambient;
uniform vec2 headroom;  // from the eye down to the floor, and up to the ceiling
uniform vec2 size;
uniform vec4 edge;  // a colour for the edge of sight, and its strength

out vec4 colour;

float power(vec4 lamp, vec3 at, float unfaced) {
    vec3 way = lamp.xyz - at;
    float square = dot(way, way) + 1e-6, inverse = inversesqrt(square);
    float left = max(1.0 - square * inverse * lamp.w, 0.0);
    float facing = unfaced + 0.55 * max(dot(way, normal) * inverse, 0.0);
    return floor(left * left * facing * BANDS + 0.5) * (1.0 / BANDS);
}

void main() {
    vec4 paint = art();
#if CUT_OUT
    if (paint.a < 0.5) {
        discard;
    }
#endif
    vec3 at = place();
    float unfaced = 0.8 - 0.35 * dot(normal, normal);  // a figure takes light from any side
    float away = length(at), near = max(1.0 - away * (1.0 / CARRIED_REACH), 0.0);
    vec3 light = ambient + CARRIED * near * near
        + light_a * power(lamp_a, at, unfaced)
        + light_b * power(lamp_b, at, unfaced)
        + light_c * power(lamp_c, at, unfaced);
    float nook = min(0.6 + min(at.z + headroom.x, headroom.y - at.z) * 2.4, 1.0);
    light *= mix(1.0, nook, dot(normal.xy, normal.xy));

    vec3 lit = paint.rgb * mix(light, vec3(1.0), glow);
    lit = mix(lit, wash.rgb * (0.35 + dot(paint.rgb, vec3(0.5))), wash.a);
    lit = mix(fog.rgb, lit, clearness(away));
    lit *= inversesqrt(max(max(lit.r, lit.g), max(lit.b, 1.0)));  // bright stone stays gold

    vec2 aside = gl_FragCoord.xy * (2.0 / size) - 1.0;
    float rim = clamp(dot(aside, aside) * 0.62 - 0.22, 0.0, 1.0);
    colour = vec4(mix(lit * (1.0 - 0.5 * rim), edge.rgb, rim * edge.a), 1.0);
}
