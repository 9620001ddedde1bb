// What both of the tower's fragment shaders need to know of a texel.
#define LINK in
#include tower_link.glsl

uniform sampler2D atlas;

vec4 art() {
    return texture(atlas, source.xy + fract(texel * per_texel) * source.zw);
}

// Light is reckoned at the middle of each texel, so that it is pixel art too.
vec2 place() {
    return origin + floor(texel) * texel_size;
}

float from_eye_squared(vec2 at) {
    return dot(at, at) + sight.x;
}

// Nothing is drawn beyond the horizon, so even flames fade before it.
float clearness(float square) {
    float clear = max(1.0 - square * sight.y, 0.0);
    clear *= clear;
    clear *= clear;  // with the last squaring, as near exp(-8x) as can be seen, and cheaper
    return clear * clear * clamp((sight.z - sqrt(square)) * 0.4, 0.0, 1.0);
}
