//! Time Out's round: the bar, the question, the blanks and the alphabet.

use bevy::prelude::{App, IntoScheduleConfigs, Local, MessageWriter, Res, Update};
use bevy_egui::egui::{self, Align2, Id, Rect, Sense, Ui, pos2, vec2};
use unicode_normalization::UnicodeNormalization;

use crate::common::words::t;
use crate::programs::time_out::flow::round::{Letter, blanks, place};
use crate::programs::time_out::rules::{LIMIT, Round};
use crate::shell::dialog::{AnyAnswer, Shared};
use crate::shell::stack::Dialogs;
use crate::window::bodies::DrawBodies;
use crate::window::card;
use crate::window::moment::Moment;
use crate::window::schedule::StageSystems;
use crate::window::theme::{Theme, display_font};
use crate::window::view::View;
use crate::window::widgets::{self, Button};

const KEYS: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const TENSE_SECONDS: u64 = 10;
const TICKING_SECONDS: u64 = 5;

pub fn plugin(app: &mut App) {
    app.draw_body(draw).add_systems(Update, tick_last_seconds.in_set(StageSystems::Reset));
}

fn tick_last_seconds(
    dialogs: Res<Dialogs>,
    mut last: Local<u64>,
    mut moments: MessageWriter<Moment>,
) {
    if let Some(round) = dialogs.top().and_then(|dialog| dialog.body_as::<Round>()) {
        let seconds = round.seconds_shown();
        if std::mem::replace(&mut *last, seconds) > seconds && seconds <= TICKING_SECONDS {
            moments.write(Moment::LastSecond);
        }
    }
}

fn draw(ui: &mut Ui, view: &mut View, round: &Round) {
    let (theme, screen) = (Theme::of(ui), view.layout.screen);
    let mut free =
        screen.shrink2(vec2(theme.roomy_or_compact(24.0, 6.0), theme.roomy_or_compact(20.0, 6.0)));
    let is_low = screen.height() < 480.0;
    let key_height =
        if is_low { Theme::TARGET } else { (screen.height() * 0.08).clamp(Theme::TARGET, 60.0) };
    let gap = theme.roomy_or_compact(8.0, 3.0);

    bar(ui, free.with_max_y(free.top() + theme.roomy_or_compact(16.0, 10.0)), round);
    free.min.y += theme.roomy_or_compact(26.0, 14.0);
    let header = free.with_max_y(free.top() + Theme::TARGET);
    self::header(ui, view, header, round);
    free.min.y = header.bottom() + gap;

    let keys_size = vec2(free.width().min(680.0), 3.0 * (key_height + gap) - gap);
    let keys_bottom = free.bottom() - if is_low { 0.0 } else { screen.height() * 0.04 };
    let keys = Align2::CENTER_BOTTOM.anchor_size(pos2(free.center().x, keys_bottom), keys_size);
    alphabet(ui, view, keys, gap, round);
    free.max.y = keys.top() - gap;
    riddle(ui, free.shrink2(vec2((free.width() - 760.0).max(0.0) / 2.0, 0.0)), round);

    let spot = Rect::from_min_size(screen.left_bottom() + vec2(44.0, -150.0), vec2(94.0, 106.0));
    view.layout.host_spot = (spot.right() + 10.0 < keys.left()).then_some(spot);
    let typed = ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            egui::Event::Text(text) => text.nfd().next().filter(char::is_ascii_alphabetic),
            _ => None,
        })
    });
    view.chosen = view.chosen.take().or(typed.map(|letter| AnyAnswer::new(Letter(letter))));
}

fn urgency(ui: &Ui, round: &Round) -> egui::Color32 {
    let colours = Theme::of(ui).colours;
    if round.seconds_shown() <= TENSE_SECONDS { colours.too_high.face } else { colours.amber.face }
}

fn bar(ui: &Ui, area: Rect, round: &Round) {
    let left = area.with_max_x(area.left() + area.width() * round.left().div_duration_f32(LIMIT));
    ui.painter().rect_filled(area, 8, Theme::of(ui).colours.glass);
    ui.painter().rect_filled(left, 8, urgency(ui, round));
}

fn header(ui: &Ui, view: &mut View, line: Rect, round: &Round) {
    let theme = Theme::of(ui);
    let seconds = round.seconds_shown();
    let digits = format!("{}:{:02}", seconds / 60, seconds % 60);
    // In the last seconds the digits beat like a heart.
    let beat =
        if seconds <= TENSE_SECONDS { round.left().as_secs_f32().fract().powi(3) } else { 0.0 };
    let font = display_font(theme.roomy_or_compact(40.0, 30.0) * (1.0 + 0.3 * beat));
    ui.painter().text(line.center(), Align2::CENTER_CENTER, &digits, font, urgency(ui, round));
    let middle = Rect::from_center_size(line.center(), vec2(90.0, line.height()));
    widgets::name(ui, middle, &digits);
    let points = line.with_max_x(middle.left()).shrink2(vec2(0.0, 4.0));
    widgets::pill(ui, points, Align2::LEFT_CENTER, &t!("round-points", points = round.points()));
    let label = t!("cancel");
    let cancel = line.with_min_x((line.right() - Button::width(ui, &label)).max(middle.right()));
    if Button::new(Id::new("stop the round"), &label).show(ui, cancel) {
        view.choose(Shared::Cancel);
    }
}

fn riddle(ui: &mut Ui, area: Rect, round: &Round) {
    let theme = Theme::of(ui);
    let (colours, painter) = (theme.colours, ui.painter().clone());
    let count = round.blanks().count();
    let width = (area.width() / count as f32).min(72.0);
    let tile_height = (area.height() * 0.4).min(width * 1.2 + 12.0).min(84.0);
    let card_height = (area.height() - tile_height - 6.0).min(theme.scaled(130.0));
    let space = (area.height() - tile_height - card_height) / 3.0;
    let plate =
        Rect::from_min_size(area.min + vec2(0.0, space * 0.8), vec2(area.width(), card_height));
    card::paint(ui, plate);

    let note = round
        .last_solved()
        .map_or(place(round), |word| t!("round-solved", place = place(round), word));
    let inner = plate.shrink2(vec2(12.0, (card_height * 0.12).min(16.0) - 3.0));
    let note_height = (inner.height() * 0.3).max(18.0);
    let font = widgets::fitted(
        ui,
        &note,
        egui::FontId::proportional(theme.small().size.min(note_height)),
        inner.width(),
    );
    painter.text(inner.center_top(), Align2::CENTER_TOP, &note, font, colours.quiet_ink);
    widgets::name(ui, inner.with_max_y(inner.top() + note_height), &note);
    let room = inner.with_min_y(inner.top() + note_height);
    let set = |size: u16| {
        let mut job = egui::text::LayoutJob::simple(
            round.question().into(),
            display_font(size.into()),
            colours.ink,
            room.width(),
        );
        job.halign = egui::Align::Center;
        painter.layout_job(job)
    };
    let sizes = (8..=theme.heading().size as u16 / 2).rev().map(|half| half * 2);
    let question =
        sizes.map(set).find(|words| words.size().y <= room.height()).unwrap_or_else(|| set(14));
    painter.galley(room.center() - vec2(0.0, question.size().y / 2.0), question, colours.ink);
    widgets::name(ui, room, round.question());

    let word = Rect::from_center_size(
        pos2(area.center().x, plate.bottom() + space + tile_height / 2.0 + 2.0),
        vec2(width * count as f32, tile_height),
    );
    for (blank, tile) in round.blanks().zip(widgets::columns(word, count, width * 0.12)) {
        let corner = width * 0.18;
        let (face, lip) = blank.map_or((colours.glass, colours.on_ruled_out), |_| {
            (colours.card.face, colours.card.lip)
        });
        painter.rect_filled(tile.with_min_y(tile.top() + 5.0), corner, lip);
        painter.rect_filled(tile.with_max_y(tile.bottom() - 5.0), corner, face);
        if let Some(letter) = blank {
            let font = display_font((tile_height * 0.6).min(width * 0.8));
            painter.text(
                tile.center() - vec2(0.0, 2.0),
                Align2::CENTER_CENTER,
                letter,
                font,
                colours.ink,
            );
        }
    }
    widgets::name(ui, word, &blanks(round));
}

fn alphabet(ui: &Ui, view: &mut View, area: Rect, gap: f32, round: &Round) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let step = (area.size() + vec2(gap, gap)) / vec2(10.0, 3.0);
    for (row, letters) in (0u8..).zip(KEYS) {
        let indent = (10 - letters.len()) as f32 / 2.0;
        for (column, letter) in (0u8..).zip(letters.chars()) {
            let corner = area.min + step * vec2(indent + f32::from(column), row.into());
            let key = Rect::from_min_size(corner, step - vec2(gap, gap));
            let (name, verdict) = (letter.to_string(), round.verdict_on(letter));
            if verdict == Some(false) {
                painter.rect_filled(key, 10, colours.ruled_out);
                painter.text(
                    key.center(),
                    Align2::CENTER_CENTER,
                    &name,
                    display_font(20.0),
                    colours.on_ruled_out,
                );
                let stroke = key.center() - vec2(10.0, -8.0);
                painter.line_segment(
                    [stroke, stroke + vec2(20.0, -16.0)],
                    (2.0, colours.too_high.face),
                );
                widgets::pressable(ui, key, Id::new(("letter", letter)), &name, Sense::CLICK);
            } else {
                let paint = if verdict.is_some() { colours.right } else { colours.card };
                if Button::new(Id::new(("letter", letter)), &name)
                    .painted(Some(paint))
                    .pointer_only()
                    .show(ui, key)
                {
                    view.choose(Letter(letter));
                }
            }
        }
    }
}
