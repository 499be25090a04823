// Cuts a square mesh to a rounded box, a ring or an arc, by each pixel's distance from the edge.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Shape {
    fill: vec4<f32>,
    lip_fill: vec4<f32>,
    size_and_mesh_size: vec4<f32>,
    corner_lip_outline_opening: vec4<f32>,
    glow: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shape: Shape;

fn distance_to_box(point: vec2<f32>, half_size: vec2<f32>, wanted_corner: f32) -> f32 {
    let corner = min(wanted_corner, min(half_size.x, half_size.y));
    let beyond = abs(point) - half_size + corner;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

// The arc is centred on the bottom of its circle, and reaches `reach` radians to each side.
fn distance_to_arc(point: vec2<f32>, radius: f32, reach: f32) -> f32 {
    let mirrored = vec2(abs(point.x), point.y);
    let angle = min(atan2(mirrored.x, mirrored.y), reach);
    return distance(mirrored, vec2(sin(angle), cos(angle)) * radius);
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

    var outside = distance_to_box(point, half_size, corner);
    if opening > 0.0 {
        outside = distance_to_arc(point, half_size.x - half_line, (1.0 - opening) * 3.14159) - half_line;
    } else if half_line > 0.0 {
        outside = abs(outside + half_line) - half_line;
    }

    var cover = saturate(0.5 - outside / pixel);
    if shape.glow.x > 0.0 {
        let near = 1.0 - saturate(outside / shape.glow.x);
        cover = near * near;
    }

    var colour = shape.fill;
    if lip > 0.0 && point.y > 0.0 {
        let below_face = distance_to_box(point + vec2(0.0, lip), half_size, corner);
        colour = mix(shape.fill, shape.lip_fill, saturate(below_face / pixel));
    }
    return vec4(colour.rgb, colour.a * cover);
}
