#version 330
// Stone and figures: torchlight in bands, fog, and the dark or wounded edge of sight.
#define CUT_OUT 0
#include tower_texel.glsl

const vec3 CARRIED = vec3(0.32, 0.34, 0.36);  // a faint light at the eye
const float CARRIED_REACH = 3.0;

out vec4 colour;

vec3 shine(vec4 lamp, vec4 light, vec2 at) {
    vec2 way = lamp.xy - at;
    float square = dot(way, way) + lamp.z, away = sqrt(square);
    float left = max(1.0 - away * lamp.w, 0.0);
    return light.rgb * floor(left * left * (base.a + light.a / away) + 0.5);
}

void main() {
    vec4 paint = art();
#if CUT_OUT
    if (paint.a < 0.5) {
        discard;
    }
#endif
    vec2 at = place();
    float square = from_eye_squared(at);
    float near = max(1.0 - sqrt(square) * (1.0 / CARRIED_REACH), 0.0);
    vec3 light = base.rgb + CARRIED * (near * near)
        + shine(lamp_a, light_a, at) + shine(lamp_b, light_b, at) + shine(lamp_c, light_c, at);
    float nook = min(min(nooks.x + at.y * NOOK_FADE, nooks.y - at.y * NOOK_FADE), 1.0);

#if CUT_OUT
    vec3 lit = paint.rgb * (light * (nook * (1.0 - mist.a)) + mist.a);
    lit = mix(lit, tint.rgb * (0.35 + dot(paint.rgb, vec3(0.5))), tint.a);
#else
    vec3 lit = paint.rgb * light * nook;  // whole stone has neither glow nor tint
#endif
    lit = mix(mist.rgb, lit, clearness(square));
    float glare = inversesqrt(max(max(lit.r, lit.g), max(lit.b, 1.0)));  // bright stone stays gold

    float rim = clamp(dot(aside, aside) * gl_FragCoord.w * gl_FragCoord.w * 0.62 - 0.22, 0.0, 1.0);
    float tinged = rim * fringe.a;
    colour = vec4(lit * (glare * (1.0 - 0.5 * rim) * (1.0 - tinged)) + fringe.rgb * tinged, 1.0);
}
