//! A puzzle's dialogs: a turn with its dots, and the result with its stars.

use bevy_egui::egui::{Id, Rect, Ui, vec2};

use super::stars;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::{Act, OpenMenu};
use crate::programs::puzzles::flow::screens::ending::ResultBody;
use crate::programs::puzzles::flow::screens::prompt::TurnBody;
use crate::shell::dialog::{Dialog, Rank};
use crate::window::dialog::card::Card;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button};

/// Records whether the hand of clue cards did not fit on the stage. The dialog's Menu button is
/// then labelled Cards, as it is the only way to reach them.
pub fn set_hand_is_off_stage(ui: &Ui, is_off_stage: bool) {
    ui.data_mut(|data| data.insert_temp(Id::new("hand"), is_off_stage));
}

/// Draws `dialog`, an adjusted copy of `view.dialog`, in its place.
fn draw_as(dialog: &Dialog, ui: &mut Ui, view: &mut View, extras: Extras) {
    let draft = &mut *view.draft;
    let layout = &mut *view.layout;
    let keypad = &mut *view.keypad;
    let mut restyled = View { dialog, draft, layout, keypad, chosen: None };
    standard::draw(ui, &mut restyled, extras);
    view.chosen = restyled.chosen;
}

pub fn draw_turn(ui: &mut Ui, view: &mut View, body: &TurnBody) {
    let theme = Theme::of(ui);
    let mut dialog = view.dialog.clone();
    let room = view.layout.room(view.layout.place, &theme).width();
    let width = room.min(theme.scaled(Card::width(false))) - theme.roomy_or_compact(52.0, 28.0);
    if ui.data(|data| data.get_temp(Id::new("hand"))) == Some(true) {
        let menus = dialog.choices.iter_mut().filter(|choice| choice.answer.is(OpenMenu));
        menus.for_each(|menu| menu.label = t!("puzzle-cards"));
    }
    keep_to_one_row(ui, &mut dialog, width);
    // A very low screen has room for one line of title. Of two lines, the last is the newer.
    let is_low = view.layout.screen.height() < theme.scaled(300.0);
    if is_low && let Some((first, last)) = view.dialog.title.split_once('\n') {
        dialog.lines.insert(0, first.into());
        dialog.title = last.into();
    }
    let step = theme.roomy_or_compact(22.0, 15.0);
    let dots_width = step * body.allowed as f32;
    let title = widgets::text_width(ui, &dialog.title, &theme.heading());
    let fit_beside = |width: f32| title + dots_width + theme.gap() * 2.0 <= width;
    let has_room_above = view.layout.screen.height() >= theme.scaled(500.0);
    let beside_title = &|ui: &Ui, line: Rect| {
        if !fit_beside(line.width()) {
            return 0.0;
        }
        dots(ui, line.with_min_x(line.right() - dots_width), body);
        dots_width
    };
    let above = &|ui: &mut Ui, _: &mut View| {
        let close = if dialog.form.fields.is_empty() { 0.0 } else { Theme::TARGET };
        if !fit_beside(ui.available_width() - close) && has_room_above {
            let line = widgets::row(ui, step * 0.8);
            dots(ui, line.with_max_x(line.left() + dots_width.min(line.width())), body);
        }
    };
    draw_as(&dialog, ui, view, Extras { above, beside_title, ..Extras::NONE });
}

/// Hides Undo, and then Hint, until the buttons fit in one row. Both are in the menu too.
fn keep_to_one_row(ui: &Ui, dialog: &mut Dialog, width: f32) {
    let theme = Theme::of(ui);
    for removable in [Act::Undo, Act::Hint] {
        let needs = dialog.choices.iter().map(|choice| match choice.rank {
            Rank::Main => {
                Button::width(ui, &choice.label).max(theme.roomy_or_compact(140.0, 90.0))
                    + theme.gap()
            }
            Rank::Plain => Button::width(ui, &choice.label).max(70.0) + theme.gap(),
            Rank::Aside | Rank::Staged => 0.0,
        });
        if needs.sum::<f32>() - theme.gap() > width {
            let buttons =
                dialog.choices.iter_mut().filter(|choice| choice.answer.get() == Some(&removable));
            buttons.for_each(|choice| choice.rank = Rank::Staged);
        }
    }
}

/// A large dot for each guess of the target, and a small one for each spare. A used one is hollow.
fn dots(ui: &Ui, line: Rect, body: &TurnBody) {
    let colours = Theme::of(ui).colours;
    let step = line.width() / body.allowed as f32;
    for dot in 0..body.allowed {
        let centre = line.left_center() + vec2(step * (dot as f32 + 0.5), 0.0);
        let (share, fill) =
            if dot < body.target { (0.37, colours.amber.face) } else { (0.23, colours.card.lip) };
        if dot < body.used {
            ui.painter().circle_stroke(centre, step * share - 1.5, (2.0, colours.on_ruled_out));
        } else {
            ui.painter().circle_filled(centre, step * share, fill);
        }
    }
}

pub fn draw_result(ui: &mut Ui, view: &mut View, &ResultBody(earned): &ResultBody) {
    // Swap the title, which is the last answer, with the result: the stage already shows that
    // answer.
    let mut dialog = view.dialog.clone();
    if let Some(verdict) = dialog.lines.first_mut() {
        std::mem::swap(verdict, &mut dialog.title);
    }
    let above = &|ui: &mut Ui, _: &mut View| {
        let theme = Theme::of(ui);
        let line = widgets::row(ui, theme.roomy_or_compact(58.0, 42.0));
        let colour =
            if earned.is_some() { theme.colours.amber.face } else { theme.colours.card.lip };
        stars::row(
            ui.painter(),
            line.center() - vec2(0.0, 2.0),
            line.height() * 0.86,
            colour,
            earned,
        );
    };
    draw_as(&dialog, ui, view, Extras { above, ..Extras::NONE });
}
