//! How the guessing game looks: its stage, its header and its report.

mod line;
mod plan;
pub mod report;
mod review;
mod tiles;
mod typing;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use super::layout::Layout;
use super::palette::{Paint, Palette};
use super::stage::{Cue, StageSystems};
use super::theme::Theme;
use super::widgets::{self, Icon};
use super::{Canvas, Pass};
use crate::flow::guess::{GameState, RunningGame};
use crate::flow::launch::Launch;
use crate::rules::guess::{Answer, Guesser, GuessesLeft};
use crate::rules::text::counted;
use plan::Plan;

/// More guesses than this are not drawn as dots. The dialog's text counts them.
const MOST_DOTS: usize = 7;

/// The systems that set the stage, once its plan is made.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
struct Staging;

pub fn plugin(app: &mut App) {
    app.init_resource::<Plan>();
    app.configure_sets(
        Update,
        Staging.in_set(StageSystems::Direct).run_if(in_state(GameState::Playing)),
    );
    app.add_systems(
        Update,
        plan_stage
            .in_set(StageSystems::Direct)
            .before(Staging)
            .run_if(in_state(GameState::Playing)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_header.in_set(Pass::Stage).run_if(in_state(GameState::Playing)),
    );
    app.add_plugins((tiles::plugin, line::plugin, typing::plugin));
}

fn plan_stage(
    (layout, theme, game): (Res<Layout>, Res<Theme>, Res<RunningGame>),
    mut plan: ResMut<Plan>,
    mut cue: ResMut<Cue>,
) {
    *plan = Plan::new(game.current(), layout.stage, &theme);
    cue.spot = plan.host;
}

fn draw_header(mut canvas: Canvas, plan: Res<Plan>, launch: Res<Launch>, game: Res<RunningGame>) {
    let Some(header) = plan.header else { return };
    let ui = canvas.ui("header");
    let (left, right) = header.split_left_right_at_fraction(0.54);
    let title = launch.program.entry().title;
    let place = match (game.mode().guesser(), game.level()) {
        (Guesser::Player, Some(level)) => format!("{title} · level {level}"),
        (Guesser::Player, None) => format!("{title} · match {}", game.match_number()),
        _ => return widgets::pill(&ui, header, Align2::LEFT_CENTER, title),
    };
    if header.width() < Theme::of(&ui).scaled(290.0) {
        return widgets::pill(&ui, header, Align2::LEFT_CENTER, &place);
    }
    let (wins, losses) =
        (counted(game.wins(), "win", "wins"), counted(game.losses(), "loss", "losses"));
    widgets::pill(&ui, left.with_max_x(left.right() - 6.0), Align2::LEFT_CENTER, &place);
    widgets::pill(&ui, right, Align2::RIGHT_CENTER, &format!("{wins} · {losses}"));
}

/// A dot for each guess, hollow once it is spent, at the right of `line`. Returns their width.
pub fn dots(ui: &Ui, line: Rect, left: GuessesLeft, allowed: GuessesLeft) -> f32 {
    let theme = Theme::of(ui);
    let step = theme.roomy_or_compact(26.0, 18.0);
    let width = step * allowed.count() as f32;
    if allowed.count() > MOST_DOTS || width > line.width() - theme.heading().size * 8.0 {
        return 0.0;
    }
    for dot in 0..allowed.count() {
        let (centre, radius) =
            (line.right_center() - vec2(step * (dot as f32 + 0.35), 0.0), step * 0.31);
        if dot < left.count() {
            ui.painter().circle_filled(centre, radius, theme.colours.amber.face);
        } else {
            ui.painter().circle_stroke(
                centre,
                radius - 1.5,
                Stroke::new(2.0, theme.colours.on_ruled_out),
            );
        }
    }
    width
}

/// An answer's colour, and its arrow, which points to where the number is.
fn look_of(answer: Answer, colours: &Palette) -> (Paint, Option<Icon>) {
    match answer {
        Answer::TooHigh => (colours.too_high, Some(Icon::Left)),
        Answer::TooLow => (colours.too_low, Some(Icon::Right)),
        Answer::Correct => (colours.right, None),
    }
}
