//! Paints the notes under the tiles, and has a screen reader speak what a move would leave.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, FontId, Id, Pos2, Rect, StrokeKind, Ui, pos2, vec2};

use crate::common::words::t;
use crate::programs::puzzles::flow::states::OnStage;
use crate::programs::puzzles::view::overlay::{Note, Overlay};
use crate::programs::puzzles::view::plan::Plan;
use crate::window::canvas::Canvas;
use crate::window::schedule::Pass;
use crate::window::screen_reader::Remark;
use crate::window::stage::Shape;
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// Between a sample and its words or its count.
const SAMPLE_GAP: f32 = 4.0;
const BRACKET: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        paint_notes.in_set(Pass::Stage).run_if(in_state(OnStage)),
    );
}

/// What a move would leave, if the stage has no room to say it.
pub fn unshown_forecast(ui: &Ui) -> Option<String> {
    ui.data(|data| data.get_temp(unshown_id())).flatten()
}

fn unshown_id() -> Id {
    Id::new("unshown forecast")
}

fn paint_notes(
    mut canvas: Canvas,
    plan: Res<Plan>,
    overlay: Res<Overlay>,
    mut remark: ResMut<Remark>,
) {
    let ui = canvas.ui("notes");
    let theme = Theme::of(&ui);
    let notes = &overlay.notes;
    let words = notes.iter().map(in_words).collect::<Vec<_>>().join("; ");
    let smaller = FontId { size: theme.small().size, ..theme.button() };
    // Only a large screen has a choice, so that on a phone 200% is always twice 100%.
    let larger = FontId {
        size: theme.by_screen(theme.button().size, smaller.size, smaller.size),
        ..theme.button()
    };
    let shown_in = plan.notes.filter(|area| {
        [&larger, &smaller].iter().any(|font| paint_if_they_fit(&ui, *area, notes, font))
    });
    if let Some(area) = shown_in {
        notes.iter().for_each(|note| widgets::name(&ui, area, &in_words(note)));
    }
    let unshown = (overlay.is_forecast && shown_in.is_none()).then(|| words.clone());
    ui.data_mut(|data| data.insert_temp(unshown_id(), unshown));
    if overlay.is_forecast {
        remark.0 = words;
    }
}

fn in_words(note: &Note) -> String {
    let tallies =
        note.tallies.iter().map(|tally| t!("labelled", name = &tally.name, value = tally.count));
    match tallies.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => note.words.clone(),
        tallies => format!("{} ({tallies})", note.words),
    }
}

fn paint_if_they_fit(ui: &Ui, area: Rect, notes: &[Note], font: &FontId) -> bool {
    let gap = font.size * 0.9;
    let line_height = (font.size * 1.25).ceil();
    let widths: Vec<_> = notes.iter().map(|note| paint(ui, note, font, None)).collect();
    let lines = widgets::wrap(&widths, area.width(), gap);
    let height = line_height * lines.len() as f32;
    if height > area.height() || widths.iter().any(|width| *width > area.width()) {
        return false;
    }
    let spare = area.height() - height;
    let top = area.top() + spare * Theme::of(ui).roomy_or_compact(0.85, 0.6);
    let is_one_line = lines.len() == 1;
    for (row, line) in lines.into_iter().enumerate() {
        let y = top + line_height * (row as f32 + 0.5);
        let notes = &notes[line.clone()];
        let lefts = lefts(area, notes, &widths[line], gap, is_one_line);
        for (note, left) in notes.iter().zip(lefts) {
            paint(ui, note, font, Some(pos2(left, y)));
            if let Some(stretch) = note.under
                && note.has_bracket
            {
                let top = area.top() + (top - area.top() - BRACKET) * 0.7;
                let bracket = Rect::from_x_y_ranges(stretch, top..=top + BRACKET);
                ui.painter().rect_filled(bracket, BRACKET / 2.0, note.colour);
            }
        }
    }
    true
}

/// Where each note of a line starts: under what it speaks of if it can, and else in the middle.
fn lefts(area: Rect, notes: &[Note], widths: &[f32], gap: f32, may_follow: bool) -> Vec<f32> {
    let mut needed = widths.iter().map(|width| width + gap).sum::<f32>() - gap;
    let follows = may_follow && notes.iter().all(|note| note.under.is_some());
    let mut least = if follows { area.left() } else { area.center().x - needed / 2.0 };
    let place = |(note, width): (&Note, &f32)| {
        let wanted = match note.under {
            Some(stretch) if follows => stretch.center() - width / 2.0,
            _ => least,
        };
        let left = wanted.min(area.right() - needed).max(least);
        least = left + width + gap;
        needed -= width + gap;
        left
    };
    notes.iter().zip(widths).map(place).collect()
}

/// Returns the note's width. It is painted only if it has a `start`, the middle of its left edge.
fn paint(ui: &Ui, note: &Note, font: &FontId, start: Option<Pos2>) -> f32 {
    let mut parts = vec![(note.sample, note.words.clone())];
    parts.extend(note.tallies.iter().map(|tally| (Some(tally.sample), tally.count.to_string())));
    let mut width = 0.0;
    for (index, (sample, words)) in parts.into_iter().enumerate() {
        width += if index > 0 { font.size * 0.55 } else { 0.0 };
        if let Some(sample) = sample {
            if let Some(start) = start {
                paint_sample(
                    ui,
                    Shape { centre: start + vec2(width + sample.size.x / 2.0, 0.0), ..sample },
                );
            }
            width += sample.size.x + SAMPLE_GAP;
        }
        if let Some(start) = start {
            let left = start + vec2(width, 0.0);
            ui.painter().text(left, Align2::LEFT_CENTER, &words, font.clone(), note.colour);
        }
        width += widgets::text_width(ui, &words, font);
    }
    width
}

fn paint_sample(ui: &Ui, sample: Shape) {
    let painter = ui.painter();
    if sample.outline > 0.0 {
        let stroke = (sample.outline, sample.fill);
        painter.rect_stroke(sample.area(), sample.corner, stroke, StrokeKind::Inside);
    } else {
        painter.rect_filled(sample.area(), sample.corner, sample.fill);
    }
}
