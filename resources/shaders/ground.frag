#version 330
uniform sampler2D chunks;  // wraps round; alpha 0 marks open water
uniform vec2 texel;        // 1 over its sides
uniform float seconds;
in vec2 land;
in vec3 light;
in vec3 haze;
out vec4 colour;

void main() {
    vec4 ground = texture(chunks, land * texel);
    // Each row of water sways by itself. A triangle wave costs less than a sine.
    float sway = abs(fract(land.y * 0.07 + seconds * 0.22) - 0.5) * 12.0 - 2.5;
    vec4 swayed = texture(chunks, vec2(land.x + floor(sway * (1.0 - ground.a)), land.y) * texel);
    colour = vec4(mix(swayed.rgb, ground.rgb, swayed.a) * light + haze, 1.0);
}
