//! Renders each [`Shape`] as a square mesh, on which `assets/shape.wgsl` draws its outline.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::{Shader, ShaderRef};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};
use bevy_egui::egui::Color32;

use super::shape::{Depth, Shape};
use crate::window::schedule::StageSystems;
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;

const SHADER: Handle<Shader> = uuid_handle!("7b0c5a7e-31f4-4d0b-9c58-2a6f1d83e9b4");
/// Room around a shape for its smoothed edge.
const ANTIALIAS_MARGIN: f32 = 2.0;

pub fn plugin(app: &mut App) {
    bevy::asset::load_internal_asset!(app, SHADER, "../../../assets/shape.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<ShapeMaterial>::default()).init_resource::<Square>();
    app.init_resource::<SpareMaterials>().add_observer(keep_material);
    app.add_systems(
        Update,
        (fit_camera_to_screen, (add_meshes, update_meshes).chain()).after(StageSystems::Move),
    );
}

/// The fields are those of `Shape` in `assets/shape.wgsl`, in order.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct ShapeMaterial {
    #[uniform(0)]
    fill: LinearRgba,
    #[uniform(0)]
    lip_fill: LinearRgba,
    #[uniform(0)]
    size_and_mesh_size: Vec4,
    #[uniform(0)]
    corner_lip_outline_opening: Vec4,
    #[uniform(0)]
    arc_tip_and_glow: Vec4,
}

impl Material2d for ShapeMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(Resource)]
struct Square(Handle<Mesh>);

impl FromWorld for Square {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(Rectangle::from_length(1.0)))
    }
}

/// The materials of despawned shapes, for new shapes to reuse. Bevy 0.19 leaks an entry of
/// `RenderMaterial2dBindGroupIds` for every material that is dropped.
#[derive(Resource, Default)]
struct SpareMaterials(Vec<Handle<ShapeMaterial>>);

fn keep_material(
    removed: On<Remove, MeshMaterial2d<ShapeMaterial>>,
    materials: Query<&MeshMaterial2d<ShapeMaterial>>,
    mut spare: ResMut<SpareMaterials>,
) -> Result {
    spare.0.push(materials.get(removed.entity)?.0.clone());
    Ok(())
}

fn colour(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

/// Makes one unit of the world one point of egui, with the origin at the top left.
fn fit_camera_to_screen(
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut clear: ResMut<ClearColor>,
    mut projection: Single<&mut Projection>,
) {
    clear.0 = colour(theme.colours.night_edge);
    if let Projection::Orthographic(view) = &mut **projection {
        let (width, height) = layout.screen.size().into();
        view.viewport_origin = Vec2::Y;
        view.scaling_mode = bevy::camera::ScalingMode::Fixed { width, height };
    }
}

fn add_meshes(
    mut commands: Commands,
    square: Res<Square>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
    mut spare: ResMut<SpareMaterials>,
    shapes: Query<Entity, Added<Shape>>,
) {
    for entity in &shapes {
        let handle = spare.0.pop().unwrap_or_else(|| materials.add(ShapeMaterial::default()));
        let material = MeshMaterial2d(handle);
        commands.entity(entity).insert((Mesh2d(square.0.clone()), material, Visibility::Hidden));
    }
}

type MeshData<'a> = (
    &'a Shape,
    &'a Depth,
    &'a MeshMaterial2d<ShapeMaterial>,
    &'a mut Transform,
    &'a mut Visibility,
);

type ShapeChanged = Or<(Changed<Shape>, Changed<Depth>)>;

fn update_meshes(
    mut materials: ResMut<Assets<ShapeMaterial>>,
    mut shapes: Query<MeshData, ShapeChanged>,
) {
    for (shape, depth, material, mut transform, mut visibility) in &mut shapes {
        visibility.set_if_neq(if shape.is_visible() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        let size = Vec2::new(shape.size.x, shape.size.y);
        let mesh_size = size + (shape.glow + ANTIALIAS_MARGIN) * 2.0;
        *transform = Transform::from_xyz(shape.centre.x, -shape.centre.y, depth.0)
            .with_rotation(Quat::from_rotation_z(-shape.rotation))
            .with_scale(mesh_size.extend(1.0));
        let reach = (1.0 - shape.opening) * std::f32::consts::PI;
        if let Some(mut material) = materials.get_mut(material) {
            *material = ShapeMaterial {
                fill: colour(shape.fill).into(),
                lip_fill: colour(shape.lip_fill).into(),
                size_and_mesh_size: (size, mesh_size).into(),
                corner_lip_outline_opening: Vec4::new(
                    shape.corner,
                    shape.lip,
                    shape.outline,
                    shape.opening,
                ),
                arc_tip_and_glow: Vec4::new(reach.sin(), reach.cos(), shape.glow, 0.0),
            };
        }
    }
}
