// What both of the tower's fragment shaders need to know of a texel.
#define LINK in
#include tower_link.glsl

uniform sampler2D atlas;
uniform vec4 fog;  // a colour, and one over the square of its distance
uniform float horizon;  // nothing is drawn beyond it, so even flames fade before it

vec4 art() {
    return texture(atlas, source.xy + fract(texel * per_texel) * source.zw);
}

// Light is reckoned at the middle of each texel, so that it is pixel art too.
vec3 place() {
    vec2 middle = floor(texel) + 0.5;
    return origin + step_across * middle.x + step_down * middle.y;
}

float clearness(float away) {
    float clear = max(1.0 - away * away * fog.a * (1.0 - glow) * 0.125, 0.0);
    clear *= clear;
    clear *= clear;  // with the last squaring, as near exp(-x) as can be seen, and cheaper
    return clear * clear * clamp((horizon - away) * 0.4, 0.0, 1.0);
}
