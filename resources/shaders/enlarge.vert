#version 330
uniform vec4 shown;  // the part of the layer that fills the window, from 0 to 1
in vec2 in_vert;
out vec2 uv;

void main() {
    uv = shown.xy + shown.zw * (in_vert * 0.5 + 0.5);
    gl_Position = vec4(in_vert, 0.0, 1.0);
}
