#version 330
#include light.glsl
uniform vec2 origin;
uniform float seconds;
uniform bool dusk;
uniform vec3 mist;
in vec2 in_vert;  // 0 to 1 across the target
out vec2 land;
out vec3 light;
out vec3 haze;

void main() {
    vec2 pixel = in_vert * size;
    land = origin + pixel;
    light = light_at(pixel);
    // Slow cloud shadows.
    vec2 drift = land / 170.0 + seconds * vec2(0.05, 0.02);
    light *= 1.0 + 0.05 * sin(drift.x + sin(drift.y * 1.3)) * sin(drift.y + sin(drift.x * 0.7));
    light = dusk ? light : vec3(1.0);
    // Long banks of mist.
    vec2 bank = land / vec2(120.0, 46.0) + seconds * vec2(0.07, 0.0);
    float thick = sin(bank.y + 1.6 * sin(bank.x)) * sin(bank.x * 0.6 + sin(bank.y * 0.43) * 2.0);
    haze = mist * smoothstep(-0.3, 1.0, thick);
    gl_Position = project(pixel);
}
