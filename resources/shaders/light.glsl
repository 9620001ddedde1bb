// Dusk light, worked out at vertices: it is smooth enough to interpolate, and far cheaper so.
uniform vec2 size;      // of the target, in its pixels
uniform vec4 lamps[6];  // x, y, radius, strength

const vec3 SUN = vec3(1.12, 1.04, 0.86);
const vec3 DUSK = vec3(0.5, 0.5, 0.74);
const vec3 LAMP = vec3(0.95, 0.52, -0.2);

vec3 light_at(vec2 pixel) {
    float edge = min(length(pixel / size - vec2(0.48, 0.46)) / 0.72, 1.0);
    float near = 0.0;
    for (int i = 0; i < lamps.length(); i++) {
        float away = length((pixel - lamps[i].xy) * vec2(1.0, 1.15)) / max(lamps[i].z, 1.0);
        near += pow(max(1.0 - away, 0.0), 1.6) * lamps[i].w;
    }
    return mix(SUN, DUSK, edge * edge) + min(near, 1.1) * LAMP;
}

// Pixels count from the top left.
vec4 project(vec2 pixel) {
    return vec4((pixel / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
