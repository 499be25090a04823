//! The labels at the top of the stage: the level, the stars still on offer, and the target.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};

use crate::common::words::t;
use crate::programs::puzzles::flow::running::{ClimbRole, RunningPuzzle};
use crate::programs::puzzles::flow::states::{OnStage, PuzzleState};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::section::climb::ClimbRecords;
use crate::programs::puzzles::view::plan::Plan;
use crate::programs::puzzles::view::stars;
use crate::save::Saves;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_header.in_set(Pass::Stage).run_if(in_state(OnStage)),
    );
}

/// As room runs out, the level's name is dropped first, and then the stars.
fn draw_header(
    mut canvas: Canvas,
    plan: Res<Plan>,
    puzzle: Res<RunningPuzzle>,
    saves: Res<Saves>,
    state: Res<State<PuzzleState>>,
) {
    let Some(header) = plan.header else { return };
    let ui = canvas.ui("header");
    let attempt = &puzzle.attempt;
    let theme = Theme::of(&ui);
    let painter = ui.painter();
    let mut level = phrases::level(attempt.level());
    if let Some(ClimbRole::InHand { seen, .. }) = &puzzle.climb {
        let step = t!("climb-step", step = saves.records::<ClimbRecords>().climb.ascent.step());
        let name = if seen.counted { step } else { t!("climb-next-warm-up") };
        level = t!("labelled", name, value = level);
    }
    let target = phrases::target(attempt);
    let star = theme.scaled(theme.by_screen(18.0, 16.0, 12.0));
    let padding = theme.roomy_or_compact(14.0, 8.0);
    let width = |words: &str| widgets::text_width(&ui, words, &theme.body()) + padding * 2.0;
    let with_stars = width(&target) + stars::row_width(star) + 6.0;
    let Some(taken) = [with_stars, width(&target)].into_iter().find(|it| *it <= header.width())
    else {
        return;
    };
    let pill = header.with_min_x(header.right() - taken);
    painter.rect_filled(pill, pill.height() / 2.0, theme.colours.glass);
    let end = pill.right_center() - vec2(padding, 0.0);
    painter.text(end, Align2::RIGHT_CENTER, &target, theme.body(), theme.colours.on_night);
    widgets::name(&ui, pill, &target);
    if taken == with_stars {
        let centre = pill.left_center() + vec2(padding + stars::row_width(star) / 2.0, 0.0);
        stars::row(painter, centre, star, theme.colours.amber.face, attempt.stars_at_stake());
    }
    let rest = header.with_max_x(pill.left() - 4.0);
    // While the host tells its rule, the dialog's title already names the level.
    if *state != PuzzleState::Meeting {
        widgets::pill(&ui, rest, Align2::LEFT_CENTER, &level);
    }
}
