// Light, worked out at vertices: it is smooth enough to interpolate, and far cheaper so.
uniform vec2 size;      // of the target, in its pixels
uniform vec4 lamps[6];  // x, y, radius, strength
uniform vec3 sky[3];    // the light mid-window and at the corners, and what a lamp adds

vec3 light_at(vec2 pixel) {
    float edge = min(length(pixel / size - vec2(0.48, 0.46)) / 0.72, 1.0);
    float near = 0.0;
    for (int i = 0; i < lamps.length(); i++) {
        float away = length((pixel - lamps[i].xy) * vec2(1.0, 1.15)) / max(lamps[i].z, 1.0);
        near += pow(max(1.0 - away, 0.0), 1.6) * lamps[i].w;
    }
    return mix(sky[0], sky[1], edge * edge) + min(near, 1.1) * sky[2];
}

// Pixels count from the top left.
vec4 project(vec2 pixel) {
    return vec4((pixel / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
