#version 330
uniform sampler2D chunks;  // wraps round; alpha 0 marks open water
uniform float seconds;
in vec2 land;
in vec3 light;
out vec4 colour;

void main() {
    ivec2 wrap = textureSize(chunks, 0) - 1;
    ivec2 pixel = ivec2(floor(land));
    vec4 ground = texelFetch(chunks, pixel & wrap, 0);
    // Each row of water sways by itself. A triangle wave costs less than a sine.
    float sway = abs(fract(float(pixel.y) * 0.07 + seconds * 0.22) - 0.5) * 12.0 - 2.5;
    pixel.x += int(floor(sway * (1.0 - ground.a)));
    vec4 swayed = texelFetch(chunks, pixel & wrap, 0);
    colour = vec4(mix(swayed.rgb, ground.rgb, swayed.a) * light, 1.0);
}
