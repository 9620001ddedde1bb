#version 330
// A painting on a sheet that is larger than it. Its rim is drawn out into the margins, and fades.
uniform sampler2D layer;
uniform vec3 darkness;
in vec2 uv;  // from 0 to 1 on the painting
out vec4 colour;

const vec2 REACH = vec2(0.17, 0.06);  // how far the light goes, as a share of the painting
const vec2 STRETCH = vec2(6.0, 2.0);  // a plain reflection would show a second tower

void main() {
    vec2 edge = clamp(uv, 0.0, 1.0);
    vec2 light = 1.0 - min(abs(uv - edge) / REACH, 1.0);
    vec3 rim = texture(layer, edge - (uv - edge) / STRETCH).rgb;
    colour = vec4(mix(darkness, rim, pow(light.x * light.y, 2.0)), 1.0);
}
