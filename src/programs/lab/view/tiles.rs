//! A tile for each pupil or die, with its verdict. Pressing one charts it.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Color32, Rect, Sense, StrokeKind, Ui, vec2};

use crate::programs::lab::flow::die::{Act, Board, Tile};
use crate::programs::lab::rules::Verdict;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const NARROWEST: f32 = 124.0;
const GAP: f32 = 4.0;
const MARGIN: f32 = 8.0;

pub fn draw(ui: &mut Ui, view: &mut View, board: &Board) {
    let theme = Theme::of(ui);
    if let Some(summary) = &board.summary {
        widgets::subheading(ui, summary);
    }
    let height = ui.fonts_mut(|fonts| fonts.row_height(&theme.small())) * 2.0 + 2.0;
    // A few tiles have room for long names.
    let most = if board.tiles.len() <= 12 { 2 } else { usize::MAX };
    let across = (((ui.available_width() + GAP) / theme.scaled(NARROWEST)) as usize).clamp(1, most);
    for row in board.tiles.chunks(across) {
        ui.add_space(GAP - ui.spacing().item_spacing.y);
        let line = widgets::row(ui, height.max(Theme::TARGET));
        for (tile, area) in row.iter().zip(widgets::columns(line, across, GAP)) {
            let id = view.id("tile").with(tile.part);
            let response = widgets::pressable(ui, area, id, &tile.label(), Sense::click());
            paint(ui, tile, area);
            widgets::focus_ring(ui, &response, 8.0, theme.colours.focus);
            if response.clicked() {
                view.choose(Act::Show(tile.part));
            }
        }
    }
}

fn paint(ui: &Ui, tile: &Tile, area: Rect) {
    let theme = Theme::of(ui);
    let painter = ui.painter();
    let colours = theme.colours;
    let (fill, verdict_ink) = match tile.verdict {
        Verdict::Unfair => (colours.too_high.face, colours.ink),
        Verdict::Suspect => (colours.amber.face, colours.ink),
        Verdict::LooksFair | Verdict::TooFew if tile.has_odd_order => {
            (colours.selected, colours.ink)
        }
        Verdict::LooksFair | Verdict::TooFew => (colours.soft, colours.quiet_ink),
    };
    painter.rect_filled(area, 8, fill);
    if tile.is_shown {
        painter.rect_stroke(area, 8, (3.0, colours.ink), StrokeKind::Inside);
    }
    let line = |words: &str, ink: Color32| {
        let job = LayoutJob::simple_singleline(words.into(), theme.small(), ink);
        let wrap = TextWrapping::truncate_at_width(area.width() - MARGIN * 2.0);
        painter.layout_job(LayoutJob { wrap, ..job })
    };
    let name = line(&tile.name, colours.ink);
    let middle = area.left_center() + vec2(MARGIN, 0.0);
    painter.galley(middle - vec2(0.0, name.size().y - 1.0), name, colours.ink);
    painter.galley(middle - vec2(0.0, 1.0), line(&tile.says, verdict_ink), verdict_ink);
}
