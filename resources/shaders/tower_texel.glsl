// What both of the tower's fragment shaders need to know of a texel.
#define LINK in
#include tower_link.glsl

uniform sampler2D atlas;
uniform vec4 fog;  // a colour, and one over the square of its distance
uniform float horizon;  // nothing is drawn beyond it, so even flames fade before it

vec4 art() {
    return texelFetch(atlas, ivec2(source.xy + mod(texel, source.zw)), 0);
}

// Light is reckoned at the middle of each texel, so that it is pixel art too.
vec3 place() {
    vec2 middle = floor(texel) + 0.5;
    return origin + step_across * middle.x + step_down * middle.y;
}

float clearness(float away) {
    return exp(-away * away * fog.a * (1.0 - glow)) * clamp((horizon - away) * 0.4, 0.0, 1.0);
}
