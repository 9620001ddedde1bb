#version 330
// One point is one quad. mesh.py says what each field means.
in vec3 in_corner;
in vec3 in_across;
in vec3 in_down;
in vec4 in_source;
in vec4 in_part;
in vec2 in_style;
in vec4 in_tint;
in vec4 in_lamp_a;
in vec4 in_lamp_b;
in vec4 in_lamp_c;

out Quad {
    vec3 corner, across, down;
    vec4 source, part;
    vec2 style;
    vec4 tint, lamp_a, lamp_b, lamp_c;
} quad;

void main() {
    quad.corner = in_corner;
    quad.across = in_across;
    quad.down = in_down;
    quad.source = in_source;
    quad.part = in_part;
    quad.style = in_style;
    quad.tint = in_tint;
    quad.lamp_a = in_lamp_a;
    quad.lamp_b = in_lamp_b;
    quad.lamp_c = in_lamp_c;
}
