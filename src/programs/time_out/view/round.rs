//! Time Out's round: the bar and the clock, over the riddle and the alphabet.

use bevy::prelude::{App, IntoScheduleConfigs, Local, MessageWriter, Res, Update};
use bevy_egui::egui::{self, Align2, Id, Rect, Ui, vec2};

use super::{alphabet, riddle};
use crate::common::words::t;
use crate::programs::time_out::flow::round::Letter;
use crate::programs::time_out::rules::{LIMIT, Round};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, ShellAction};
use crate::window::dialog::bodies::DrawBodies;
use crate::window::dialog::view::View;
use crate::window::feedback::Feedback;
use crate::window::schedule::StageSystems;
use crate::window::style::theme::{Theme, display_font};
use crate::window::widgets::{self, Button, Icon};

const WARNING_SECONDS: u64 = 10;
const TICKING_SECONDS: u64 = 5;

pub fn plugin(app: &mut App) {
    app.draw_body(draw).add_systems(Update, tick_last_seconds.in_set(StageSystems::Reset));
}

fn tick_last_seconds(
    dialogs: Res<Dialogs>,
    mut last: Local<u64>,
    mut feedback: MessageWriter<Feedback>,
) {
    if let Some(round) = dialogs.top().and_then(|dialog| dialog.body_as::<Round>()) {
        let seconds = round.seconds_shown();
        if std::mem::replace(&mut *last, seconds) > seconds && seconds <= TICKING_SECONDS {
            feedback.write(Feedback::LastSecond);
        }
    }
}

fn draw(ui: &mut Ui, view: &mut View, round: &Round) {
    let theme = Theme::of(ui);
    let screen = view.layout.screen;
    let mut free =
        screen.shrink2(vec2(theme.roomy_or_compact(24.0, 6.0), theme.roomy_or_compact(20.0, 6.0)));
    let gap = theme.roomy_or_compact(8.0, 3.0);

    if round.is_timed() {
        bar(ui, free.with_max_y(free.top() + theme.roomy_or_compact(16.0, 10.0)), round);
    }
    free.min.y += theme.roomy_or_compact(26.0, 14.0);
    let header = free.with_max_y(
        free.top() + Theme::TARGET.max(theme.scaled(theme.by_screen(40.0, 30.0, 22.0))),
    );
    self::header(ui, view, header, round);
    free.min.y = header.bottom() + gap;

    let keys = alphabet::draw(ui, view, free, gap, round);
    free.max.y = keys.top() - gap;
    let margin = (free.width() - theme.scaled(760.0)).max(0.0) / 2.0;
    riddle::draw(ui, free.shrink2(vec2(margin, 0.0)), round);

    let spot = Rect::from_min_size(screen.left_bottom() + vec2(44.0, -150.0), vec2(94.0, 106.0));
    view.layout.host_spot = (spot.right() + 10.0 < keys.left()).then_some(spot);
    let typed = ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            egui::Event::Text(text) => round.alphabet().key_typed(text),
            _ => None,
        })
    });
    view.chosen = view.chosen.take().or(typed.map(|letter| AnyAnswer::new(Letter(letter))));
}

fn clock_colour(ui: &Ui, round: &Round) -> egui::Color32 {
    let colours = Theme::of(ui).colours;
    if round.seconds_shown() <= WARNING_SECONDS {
        colours.too_high.face
    } else {
        colours.amber.face
    }
}

fn bar(ui: &Ui, area: Rect, round: &Round) {
    let left = area.with_max_x(area.left() + area.width() * round.left().div_duration_f32(LIMIT));
    ui.painter().rect_filled(area, 8, Theme::of(ui).colours.glass);
    ui.painter().rect_filled(left, 8, clock_colour(ui, round));
}

fn header(ui: &Ui, view: &mut View, line: Rect, round: &Round) {
    let theme = Theme::of(ui);
    if !round.is_timed() {
        let cancel = line.with_min_x(line.right() - line.height());
        widgets::pill(
            ui,
            line.with_max_x(cancel.left() - 2.0),
            Align2::LEFT_CENTER,
            &t!("round-untimed"),
        );
        if Button::new(Id::new("stop the round"), &t!("cancel")).icon(Icon::Cross).show(ui, cancel)
        {
            view.choose(ShellAction::Cancel);
        }
        return;
    }
    let seconds = round.seconds_shown();
    let digits = format!("{}:{:02}", seconds / 60, seconds % 60);
    let size = theme.scaled(theme.by_screen(40.0, 30.0, 22.0));
    let label = t!("cancel");
    let points = t!("round-points", points = round.points());
    let mut clock = Rect::from_center_size(line.center(), vec2(size * 2.3, line.height()));
    let mut for_points = line.with_max_x(clock.left());
    let mut cancel = line.with_min_x(line.right() - Button::width(ui, &label));
    let mut button = Button::new(Id::new("stop the round"), &label);
    // With large text the clock moves to the left, and Cancel becomes ×.
    if cancel.left() < clock.right() || widgets::pill_width(ui, &points) > for_points.width() {
        clock = clock.translate(vec2(line.left() - clock.left(), 0.0));
        cancel = line.with_min_x(line.right() - line.height());
        for_points = line.with_min_x(clock.right()).with_max_x(cancel.left() - 2.0);
        button = button.icon(Icon::Cross);
    }
    // In the last seconds the digits beat like a heart.
    let is_beating = seconds <= WARNING_SECONDS && !theme.reduced_motion;
    let beat = if is_beating { round.left().as_secs_f32().fract().powi(3) } else { 0.0 };
    let font = display_font(size + (size * 0.3).min(12.0) * beat);
    ui.painter().text(
        clock.center(),
        Align2::CENTER_CENTER,
        &digits,
        font,
        clock_colour(ui, round),
    );
    widgets::name(ui, clock, &digits);
    let margin = ((line.height() - theme.scaled(22.0)) / 2.0).clamp(0.0, 4.0);
    widgets::pill(ui, for_points.shrink2(vec2(0.0, margin)), Align2::LEFT_CENTER, &points);
    if button.show(ui, cancel) {
        view.choose(ShellAction::Cancel);
    }
}
