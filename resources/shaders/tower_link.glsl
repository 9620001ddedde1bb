// What tower.geom hands to a fragment shader. LINK is `out` there and `in` here.
LINK vec2 texel;  // it may run past the sprite, which then repeats
flat LINK vec4 source;  // in shares of the atlas
flat LINK vec2 per_texel;  // in shares of the sprite
flat LINK vec3 origin, step_across, step_down;  // where texel (0, 0) is, and the way to the next
flat LINK vec3 normal;  // zero for a figure
flat LINK float glow;
flat LINK vec4 wash;
flat LINK vec4 lamp_a, lamp_b, lamp_c;  // a place, and one over the reach
flat LINK vec3 light_a, light_b, light_c;
