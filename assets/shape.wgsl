// Cuts a square mesh to a rounded box, a ring or an arc, by each pixel's distance from the edge.
//
// It uses `select`, never `if`. Given a branch on a uniform, Mesa 22's software renderer compiles
// the shader again for every shape in every frame, and leaks megabytes each time.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Shape {
    fill: vec4<f32>,
    lip_fill: vec4<f32>,
    size_and_mesh_size: vec4<f32>,
    corner_lip_outline_opening: vec4<f32>,
    arc_tip_and_glow: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shape: Shape;

fn distance_to_box(point: vec2<f32>, half_size: vec2<f32>, wanted_corner: f32) -> f32 {
    let corner = min(wanted_corner, min(half_size.x, half_size.y));
    let beyond = abs(point) - half_size + corner;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

// The arc is centred on the bottom of its circle, and ends in the direction `tip` on each side.
fn distance_to_arc(point: vec2<f32>, radius: f32, tip: vec2<f32>) -> f32 {
    let mirrored = vec2(abs(point.x), point.y);
    let is_past_tip = mirrored.x * tip.y > mirrored.y * tip.x;
    return select(abs(length(point) - radius), distance(mirrored, tip * radius), is_past_tip);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let half_size = shape.size_and_mesh_size.xy / 2.0;
    let point = (mesh.uv - 0.5) * shape.size_and_mesh_size.zw;
    let pixel = length(vec2(dpdx(point.x), dpdy(point.x)));
    let corner = shape.corner_lip_outline_opening.x;
    let lip = shape.corner_lip_outline_opening.y;
    let half_line = shape.corner_lip_outline_opening.z / 2.0;
    let opening = shape.corner_lip_outline_opening.w;
    let glow = shape.arc_tip_and_glow.z;

    let to_box = distance_to_box(point, half_size, corner);
    let to_ring = abs(to_box + half_line) - half_line;
    let to_arc = distance_to_arc(point, half_size.x - half_line, shape.arc_tip_and_glow.xy) - half_line;
    let outside = select(select(to_box, to_ring, half_line > 0.0), to_arc, opening > 0.0);

    let near = 1.0 - saturate(outside / max(glow, 0.001));
    let cover = select(saturate(0.5 - outside / pixel), near * near, glow > 0.0);

    let below_face = distance_to_box(point + vec2(0.0, lip), half_size, corner);
    let on_lip = saturate(below_face / pixel) * f32(min(lip, point.y) > 0.0);
    let colour = mix(shape.fill, shape.lip_fill, on_lip);
    return vec4(colour.rgb, colour.a * cover);
}
