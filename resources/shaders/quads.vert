#version 330
in vec4 in_box;
in vec4 in_source;
in vec4 in_from;
in vec4 in_to;
in vec2 in_flags;

out vec4 box;
out vec4 source;
out vec4 from_colour;
out vec4 to_colour;
out vec2 flags;

void main() {
    box = in_box;
    source = in_source;
    from_colour = in_from;
    to_colour = in_to;
    flags = in_flags;
}
