//! The mountain, its winding path of a hundred steps, the climber and the flags.

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::common::picture::{Figure, Ink, Picture};
use crate::common::words::t;
use crate::programs::puzzles::flow::climb::mountain::Mountain;
use crate::programs::puzzles::rules::climb::ascent::{FIRST_STEP, TOP_STEP};
use crate::window::stage::character::{Pose, SHADOW, foot};
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// A point on the mountain. Across, −1 and 1 are the sides of its area; down, 0 is the peak and 1 is
/// the foot.
type Point = (f32, f32);

/// The steps at which the path turns, with how far across each is.
const BENDS: [(u8, f32); 6] =
    [(FIRST_STEP, -0.8), (24, 0.55), (46, -0.48), (65, 0.3), (82, -0.17), (TOP_STEP, 0.02)];
/// The top of the main peak and of each lesser one, and how far out its sides go for each unit down.
const PEAKS: [(Point, f32); 3] = [((-0.62, 0.42), 1.0), ((0.7, 0.46), 1.0), ((0.0, 0.0), 1.05)];
/// From the peak, round the snow's jagged edge.
const SNOW: [Point; 6] =
    [(0.0, 0.0), (0.147, 0.14), (0.07, 0.125), (0.0, 0.17), (-0.07, 0.125), (-0.168, 0.16)];
/// Under this height there is no room for a mountain, and under the next for its milestones.
const LOWEST: f32 = 120.0;
const LOWEST_WITH_MILESTONES: f32 = 300.0;

const CLIMBER: Picture = &[
    SHADOW,
    foot(-1.0, Ink::DeepAmber),
    foot(1.0, Ink::DeepAmber),
    Figure::Block([-31.0, -22.0, 31.0, 40.0], 27.0, Ink::Amber),
    Pose::CALM.eye(-1.0),
    Pose::CALM.eye(1.0),
    Pose::CALM.pupil(-1.0),
    Pose::CALM.pupil(1.0),
    Pose::CALM.mouth(),
];

/// From the peak to the foot.
#[derive(Clone, Copy)]
struct Slope(Rect);

impl Slope {
    fn at(self, (across, down): Point) -> Pos2 {
        self.0.center_top() + vec2(across / 2.0, down) * self.0.size()
    }

    fn step(self, step: u8) -> Pos2 {
        let next = BENDS.iter().position(|&(bend, _)| bend >= step).unwrap_or(0).max(1);
        let (from, from_across) = BENDS[next - 1];
        let (to, to_across) = BENDS[next];
        let along = (f32::from(step) - f32::from(from)) / f32::from(to - from);
        let height = f32::from(step) / f32::from(TOP_STEP);
        // The path steepens as it narrows, so that its steps stay apart.
        let down = 1.0 - 0.94 * (0.55 * height + 0.45 * height * height);
        self.at((from_across + (to_across - from_across) * along, down))
    }
}

/// The path keeps inside `area`, and the rock goes on down to the bottom of `screen`.
pub fn draw(ui: &Ui, area: Rect, screen: Rect, body: &Mountain) {
    let theme = Theme::of(ui);
    if area.height() < theme.scaled(LOWEST) {
        return;
    }
    let flag = (area.height() * 0.07).clamp(theme.scaled(22.0), theme.scaled(44.0));
    let size = vec2(area.width().min(area.height() * 1.5), area.height() - flag * 1.8 - 12.0);
    let slope = Slope(Rect::from_center_size(area.center() + vec2(0.0, flag * 0.4), size));
    draw_rock(ui, slope, screen);

    let climber_size = (area.height() * 0.11).clamp(40.0, 72.0);
    let climber =
        Align2::CENTER_BOTTOM.anchor_size(slope.step(body.step), Vec2::splat(climber_size));
    let amber = theme.colours.amber.face;
    let summit = draw_flag(ui, slope.at((0.0, 0.0)), flag, amber);
    let mut taken = vec![climber.shrink2(vec2(climber_size * 0.2, 0.0))];
    taken.extend(draw_label(ui, summit, &TOP_STEP.to_string(), amber, area, &[]));
    let title = t!("climb-title");
    let title = ui.painter().layout_no_wrap(title, theme.heading(), theme.colours.card.face);
    let corner = area.min + Vec2::splat(theme.roomy_or_compact(24.0, 12.0));
    if corner.x + title.size().x < slope.at((-0.15, 0.0)).x {
        taken.push(Rect::from_min_size(corner, title.size()));
        ui.painter().galley(corner, title, theme.colours.card.face);
    }
    draw_path(ui, slope, body.step);
    if body.best_step > body.step {
        let green = theme.colours.right.face;
        let best = draw_flag(ui, slope.step(body.best_step), flag, green);
        let words = t!("climb-best-flag", step = body.best_step);
        let label = draw_label(ui, best, &words, green, area, &taken);
        taken.extend(label.into_iter().chain([best]));
    }
    if area.height() >= theme.scaled(LOWEST_WITH_MILESTONES) {
        draw_milestones(ui, slope, body.step, taken);
    }
    widgets::picture(ui, climber, 1.0, CLIMBER);
}

fn draw_rock(ui: &Ui, slope: Slope, screen: Rect) {
    let colours = Theme::of(ui).colours;
    let fill = |points: &[Point], colour| {
        let points = points.iter().map(|&point| slope.at(point)).collect();
        ui.painter().add(Shape::convex_polygon(points, colour, Stroke::NONE));
    };
    let bottom = (screen.bottom() - slope.0.top()) / slope.0.height();
    let distant = colours.glass.lerp_to_gamma(colours.night_edge, 0.3);
    for (((across, top), spread), colour) in
        PEAKS.into_iter().zip([distant, distant, colours.glass])
    {
        let half = (bottom - top) * spread;
        fill(&[(across, top), (across + half, bottom), (across - half, bottom)], colour);
    }
    // egui fills only convex shapes, so the snow is a fan of triangles. Its outline smooths it.
    let outline = SNOW.map(|point| slope.at(point));
    let mut snow = Mesh::default();
    outline.iter().for_each(|&corner| snow.colored_vertex(corner, colours.on_night));
    (2..outline.len() as u32).for_each(|corner| snow.add_triangle(0, corner - 1, corner));
    ui.painter().add(snow);
    ui.painter().add(Shape::closed_line(outline.into(), (1.5, colours.on_night)));
}

/// The steps that have been climbed are larger, and amber.
fn draw_path(ui: &Ui, slope: Slope, reached: u8) {
    let colours = Theme::of(ui).colours;
    let radius = (slope.0.height() / 130.0).clamp(2.0, 4.5);
    let ahead = colours.on_ruled_out.lerp_to_gamma(colours.glass, 0.3);
    for step in FIRST_STEP..=TOP_STEP {
        if step <= reached {
            ui.painter().circle_filled(slope.step(step), radius, colours.amber.face);
        } else {
            ui.painter().circle_filled(slope.step(step), radius * 0.7, ahead);
        }
    }
}

/// Every tenth step has its number, unless something else has `taken` its place.
fn draw_milestones(ui: &Ui, slope: Slope, reached: u8, mut taken: Vec<Rect>) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let font = theme.display(16.0);
    let radius = font.size * 0.95;
    for step in (10..TOP_STEP).step_by(10) {
        let centre = slope.step(step);
        let area = Rect::from_center_size(centre, Vec2::splat(radius * 2.0));
        if taken.iter().any(|other| other.intersects(area)) {
            continue;
        }
        taken.push(area.shrink(radius * 0.2));
        let is_passed = step <= reached;
        let fill = if is_passed { colours.right.face } else { colours.night_edge };
        let ink = if is_passed { colours.ink } else { colours.on_night };
        ui.painter().circle_filled(centre, radius, fill);
        ui.painter().text(centre, Align2::CENTER_CENTER, step, font.clone(), ink);
    }
}

/// Returns the area of the flag's cloth.
fn draw_flag(ui: &Ui, foot: Pos2, height: f32, colour: Color32) -> Rect {
    let top = foot - vec2(0.0, height);
    let cloth = Rect::from_min_size(top, vec2(0.75, 0.5) * height);
    let corners = vec![top, cloth.right_center(), cloth.left_bottom()];
    ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    ui.painter().line_segment([foot, top], (2.5, Theme::of(ui).colours.card.face));
    cloth
}

/// Writes beside a flag's `cloth`, on whichever side is free. Returns where, if either is.
fn draw_label(
    ui: &Ui,
    cloth: Rect,
    words: &str,
    colour: Color32,
    room: Rect,
    taken: &[Rect],
) -> Option<Rect> {
    let theme = Theme::of(ui);
    let text = ui.painter().layout_no_wrap(words.into(), theme.display(17.0), colour);
    let padding = vec2(6.0, 0.0);
    let size = text.size() + padding * 2.0;
    let right = Align2::LEFT_CENTER.anchor_size(cloth.right_center() + padding / 2.0, size);
    let left = Align2::RIGHT_CENTER.anchor_size(cloth.left_center() - padding, size);
    let is_free = |area: &Rect| {
        room.contains_rect(*area) && !taken.iter().any(|other| other.intersects(*area))
    };
    let area = [right, left].into_iter().find(is_free)?;
    ui.painter().rect_filled(area, area.height() / 2.0, theme.colours.night_edge);
    ui.painter().galley(area.min + padding, text, colour);
    Some(area)
}
