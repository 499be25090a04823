//! The least that Bevy and egui can show: ten sprites and one dialog, with Bevy's usual settings.
//! The benchmark measures Hunch against it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::winit::WinitSettings;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, spawn_sprites)
        .add_systems(EguiPrimaryContextPass, (install_font.run_if(run_once), draw_dialog))
        .run();
}

fn spawn_sprites(mut commands: Commands) {
    commands.spawn(Camera2d);
    for place in 0..10u8 {
        let sprite = Sprite::from_color(Color::WHITE, Vec2::splat(100.0));
        commands.spawn((sprite, Transform::from_xyz(f32::from(place) * 120.0 - 540.0, 0.0, 0.0)));
    }
}

fn install_font(mut contexts: EguiContexts) -> Result {
    let font = egui::FontData::from_static(include_bytes!("../assets/fonts/Nunito-SemiBold.ttf"));
    let mut fonts = egui::FontDefinitions::empty();
    fonts.font_data.insert("Nunito".into(), Arc::new(font));
    fonts.families.insert(egui::FontFamily::Proportional, vec!["Nunito".into()]);
    contexts.ctx_mut()?.set_fonts(fonts);
    Ok(())
}

fn draw_dialog(mut contexts: EguiContexts) -> Result {
    egui::Window::new("Bare").show(contexts.ctx_mut()?, |ui| ui.button("A button"));
    Ok(())
}
