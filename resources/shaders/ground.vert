#version 330
#include light.glsl
uniform vec2 origin;
uniform float seconds;
uniform bool dusk;
in vec2 in_vert;  // 0 to 1 across the target
out vec2 land;
out vec3 light;

void main() {
    vec2 pixel = in_vert * size;
    land = origin + pixel;
    light = light_at(pixel);
    // Slow cloud shadows.
    vec2 drift = land / 170.0 + seconds * vec2(0.05, 0.02);
    light *= 1.0 + 0.05 * sin(drift.x + sin(drift.y * 1.3)) * sin(drift.y + sin(drift.x * 0.7));
    light = dusk ? light : vec3(1.0);
    gl_Position = project(pixel);
}
