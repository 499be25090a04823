//! The labels at the top of the stage: the mode and the match, the code, and the score.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Align2;

use super::plan::Plan;
use crate::common::words::t;
use crate::programs::guess::flow::report::share::Sharing;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;
use crate::window::widgets;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_header.in_set(Pass::Stage).run_if(in_state(GameState::Playing)),
    );
}

fn draw_header(mut canvas: Canvas, plan: Res<Plan>, game: Res<RunningGame>, sharing: Sharing) {
    let Some(header) = plan.header else { return };
    let ui = canvas.ui("header");
    let title = (game.mode.entry.title)();
    let place = match game.level() {
        _ if !game.is_guessed_by_player() => {
            return widgets::pill(&ui, header, Align2::LEFT_CENTER, &title);
        }
        Some(level) => t!("header-level", title, level),
        None if let Some(matches) = game.last_match() => {
            t!("set-progress", number = game.match_number(), matches)
        }
        None => t!("header-match", title, number = game.match_number()),
    };
    let score = t!("header-score", wins = game.wins(), losses = game.losses());
    widgets::pill(&ui, header, Align2::LEFT_CENTER, &place);
    let taken = (widgets::pill_width(&ui, &place) + 6.0).min(header.width());
    let rest = header.with_min_x(header.left() + taken);
    if game.is_assigned() {
        return widgets::pill(&ui, rest, Align2::RIGHT_CENTER, &score);
    }
    // If only one fits, the first match of a game from a code shows the code, so that a class can
    // check it. Otherwise the score wins.
    let code = t!("header-code", code = sharing.code(&game));
    let [for_code, for_score] = [&code, &score].map(|words| widgets::pill_width(&ui, words));
    if for_code + 6.0 + for_score <= rest.width() {
        widgets::pill(&ui, rest, Align2::LEFT_CENTER, &code);
    } else if !game.is_ranked && game.played().is_empty() && for_code <= rest.width() {
        return widgets::pill(&ui, rest, Align2::RIGHT_CENTER, &code);
    }
    widgets::pill(&ui, rest, Align2::RIGHT_CENTER, &score);
}
