//! The palette, fonts and sizes that follow from the settings and the screen, by their roles.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, FontFamily, FontId};
use bevy_egui::{EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass};

use super::palette::Palette;
use crate::save::Saves;
use crate::shell::settings::switches::PrefersLessMotion;
use crate::window::canvas::Canvas;
use crate::window::input::InputMode;
use crate::window::schedule::Pass;

pub fn plugin(app: &mut App) {
    app.init_resource::<Theme>();
    app.add_systems(PreUpdate, install_fonts.after(EguiPreUpdateSet::InitContexts));
    app.add_systems(EguiPrimaryContextPass, apply_theme.in_set(Pass::Prepare));
}

/// Picks a set of font sizes. It depends only on the screen, so that a text size of 200% doubles
/// every font.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScreenClass {
    Large,
    Small,
    /// The smallest phones, and any phone held sideways.
    Tiny,
}

impl ScreenClass {
    fn of(screen: egui::Vec2) -> Self {
        if screen.x < 380.0 || screen.y < 480.0 {
            Self::Tiny
        } else if screen.x < 800.0 || screen.y < 600.0 {
            Self::Small
        } else {
            Self::Large
        }
    }
}

/// The style of this frame. Code that has only a `Ui` gets it with [`Theme::of`].
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Theme {
    pub colours: &'static Palette,
    /// The size of body text, in points. Every other font and control follows it.
    pub text_size: f32,
    pub screen_class: ScreenClass,
    /// There is little room for text of this size, so gaps and margins are narrow.
    pub is_compact: bool,
    /// Whether the focus ring is drawn, which it is while the player uses the keyboard.
    pub shows_focus: bool,
    /// Reduced motion: things fade, and do not move.
    pub reduced_motion: bool,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            colours: &Palette::NIGHT,
            text_size: Self::USUAL_TEXT_SIZE,
            screen_class: ScreenClass::Large,
            is_compact: false,
            shows_focus: true,
            reduced_motion: false,
        }
    }
}

impl Theme {
    pub const USUAL_TEXT_SIZE: f32 = 18.0;
    /// The smallest touch target: nothing that is pressed is narrower or lower.
    pub const TARGET: f32 = 44.0;
    /// No text is smaller than this at the usual text size.
    pub const SMALLEST_TEXT: f32 = 16.0;
    pub const CORNER: u8 = 12;
    /// The largest tile on a stage, at the usual text size.
    pub const LARGEST_TILE: egui::Vec2 = egui::vec2(76.0, 102.0);

    pub fn of(ui: &egui::Ui) -> Self {
        ui.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }

    /// Scales a size by the player's text size.
    pub fn scaled(&self, points: f32) -> f32 {
        (points * self.text_size / Self::USUAL_TEXT_SIZE).round()
    }

    pub fn roomy_or_compact(&self, roomy: f32, compact: f32) -> f32 {
        if self.is_compact { compact } else { roomy }
    }

    pub fn by_screen(&self, large: f32, small: f32, tiny: f32) -> f32 {
        match self.screen_class {
            ScreenClass::Large => large,
            ScreenClass::Small => small,
            ScreenClass::Tiny => tiny,
        }
    }

    pub fn gap(&self) -> f32 {
        self.roomy_or_compact(10.0, 6.0)
    }

    /// The height of the line of labels at the top of a stage.
    pub fn stage_header_height(&self) -> f32 {
        self.scaled(self.roomy_or_compact(36.0, 30.0))
    }

    pub fn control_height(&self) -> f32 {
        self.roomy_or_compact(48.0, Self::TARGET).max(self.scaled(self.by_screen(28.0, 26.0, 22.0)))
    }

    pub fn display(&self, points: f32) -> FontId {
        display_font(self.scaled(points))
    }

    pub fn heading(&self) -> FontId {
        self.display(self.by_screen(32.0, 25.0, 21.0))
    }

    pub fn subheading(&self) -> FontId {
        self.display(self.by_screen(23.0, 20.0, 18.0))
    }

    pub fn button(&self) -> FontId {
        self.display(self.by_screen(20.0, 18.0, 16.0))
    }

    pub fn body(&self) -> FontId {
        FontId::proportional(self.scaled(self.by_screen(18.0, 16.0, 16.0)))
    }

    pub fn small(&self) -> FontId {
        FontId::proportional(self.scaled(Self::SMALLEST_TEXT))
    }
}

/// Fredoka, for headings, buttons and numbers.
pub fn display_font(size: f32) -> FontId {
    // Every new size costs room in egui's glyph atlas.
    FontId::new(size.round().max(1.0), FontFamily::Name("display".into()))
}

/// Fredoka again, for lettering in a picture. It scales with the picture, not the text size.
pub fn picture_font(size: f32) -> FontId {
    FontId { family: FontFamily::Name("picture".into()), ..display_font(size) }
}

fn install_fonts(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    let files: [(&str, &[u8]); 3] = [
        ("Fredoka", include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf")),
        ("Nunito", include_bytes!("../../../assets/fonts/Nunito-SemiBold.ttf")),
        // Fredoka has no Cyrillic, so this supplies it in a matching weight.
        ("heavy-cyrillic", include_bytes!("../../../assets/fonts/Nunito-ExtraBold-Cyrillic.ttf")),
    ];
    for mut context in &mut contexts {
        let mut fonts = egui::FontDefinitions::empty();
        for (name, bytes) in files {
            fonts.font_data.insert(name.into(), Arc::new(egui::FontData::from_static(bytes)));
        }
        fonts.families.insert(FontFamily::Proportional, vec!["Nunito".into()]);
        fonts.families.insert(FontFamily::Monospace, vec!["Nunito".into()]);
        for font in [display_font(1.0), picture_font(1.0)] {
            let in_turn = ["Fredoka", "heavy-cyrillic", "Nunito"];
            fonts.families.insert(font.family, in_turn.map(String::from).into());
        }
        let context = context.get_mut();
        context.set_fonts(fonts);
        context.set_theme(egui::Theme::Light);
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow finger, or a slow frame, still makes a click.
            options.input_options.max_click_duration = f64::INFINITY;
            // A card may need one pass to measure its text, and one for a scroll bar.
            options.max_passes = std::num::NonZero::new(3).unwrap_or(options.max_passes);
        });
    }
}

fn apply_theme(
    mut canvas: Canvas,
    mode: Res<InputMode>,
    saves: Res<Saves>,
    preference: Res<PrefersLessMotion>,
    mut theme: ResMut<Theme>,
) {
    let context = canvas.context();
    let screen = context.viewport_rect();
    let settings = saves.settings();
    let scale = f32::from(settings.text_size) / 100.0;
    *theme = Theme {
        colours: if settings.high_contrast { &Palette::HIGH_CONTRAST } else { &Palette::NIGHT },
        text_size: Theme::USUAL_TEXT_SIZE * scale,
        screen_class: ScreenClass::of(screen.size()),
        is_compact: screen.width() < 600.0 * scale || screen.height() < 560.0,
        shows_focus: mode.on_keys,
        reduced_motion: preference.unless_set(settings),
    };
    if context.data(|data| data.get_temp(egui::Id::NULL)) != Some(*theme) {
        context.data_mut(|data| data.insert_temp(egui::Id::NULL, *theme));
        context.all_styles_mut(|style| restyle(style, &theme));
        // The stage sees the new theme only in the next frame.
        context.request_repaint();
    }
}

fn restyle(style: &mut egui::Style, theme: &Theme) {
    let colours = theme.colours;
    style.text_styles.values_mut().for_each(|font| *font = theme.small());
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = egui::vec2(theme.gap(), 2.0);
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 8.0, ..egui::style::ScrollStyle::solid() };
    style.scroll_animation = egui::style::ScrollAnimation::none();
    let visuals = &mut style.visuals;
    // A blinking cursor would keep the app drawing for ever.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = egui::Stroke::new(2.0, colours.focus);
    // Bevy blends in linear light, which thins text unless its edges are made heavier.
    visuals.text_options = egui::Visuals::dark().text_options;
    visuals.override_text_color = Some(colours.ink);
    visuals.selection.bg_fill = colours.selected;
    visuals.selection.stroke.color = colours.ink;
    visuals.extreme_bg_color = colours.soft;
    visuals.widgets.inactive.bg_fill = colours.card.lip;
    visuals.widgets.hovered.bg_fill = colours.focus;
    visuals.widgets.active.bg_fill = colours.focus;
    visuals.widgets.noninteractive.bg_stroke.color = colours.card.lip;
}
