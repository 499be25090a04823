//! The number line, for ranges that have too many tiles. It zooms in on what is left.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, Rect, pos2, vec2};

use super::marks::{answer_style, numeral_width};
use super::plan::{DrawStage, Plan};
use super::typing::HighlightedNumber;
use super::zoom::{Zoom, bar_in, is_labelled};
use crate::common::parsing::digits::grouped;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::rules::{Answer, Match};
use crate::window::stage::{AnimationClock, Caption, ProgramScene, Shape, Tween};
use crate::window::style::palette::Paint;
use crate::window::style::theme::Theme;
use crate::window::widgets::round_step;

const ZOOM_SECONDS: f32 = 0.4;
const MOST_TICKS: u8 = 12;
/// The least distance between ticks, as a share of a label's width.
const TICK_SPACING: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), spawn_zoom);
    app.add_systems(Update, draw_line.in_set(DrawStage));
}

#[derive(Clone, Copy)]
enum Part {
    Track,
    Possible,
    Tick(u8),
    TickLabel(u8),
    Flag(Flag),
    Pole(Flag),
}

/// A labelled marker on the line.
#[derive(Clone, Copy)]
enum Flag {
    /// The closest guess that got this answer, or that end of the range if none has.
    Bound(Answer),
    /// The number being typed, or the secret once the match is over.
    Spotlight,
}

fn spawn_zoom(mut commands: Commands, game: Res<RunningGame>) {
    commands.spawn((
        Name::new("Number line's zoom"),
        Tween::new(Zoom::on(game.current())).with_seconds(ZOOM_SECONDS),
        DespawnOnExit(GameState::Playing),
    ));
}

/// From the back to the front.
fn all_parts() -> impl Iterator<Item = Part> {
    let ticks = (0..MOST_TICKS).flat_map(|tick| [Part::Tick(tick), Part::TickLabel(tick)]);
    let flags = [Flag::Bound(Answer::TooLow), Flag::Bound(Answer::TooHigh), Flag::Spotlight];
    let flags = flags.into_iter().flat_map(|flag| [Part::Pole(flag), Part::Flag(flag)]);
    ticks.chain([Part::Track, Part::Possible]).chain(flags)
}

fn draw_line(
    mut clock: AnimationClock,
    plan: Res<Plan>,
    theme: Res<Theme>,
    game: Res<RunningGame>,
    typed: Res<HighlightedNumber>,
    mut zoom: Single<&mut Tween<Zoom>>,
    mut scene: ProgramScene,
) {
    zoom.move_to(Zoom::on(game.current()), &mut clock);
    let Some(area) = plan.line else { return };
    let line = Line {
        area,
        bar: bar_in(area, &theme),
        zoom: zoom.value(&mut clock),
        current: game.current(),
        spotlight: typed.0.or(game.current().revealed()),
        theme: &theme,
    };
    for (index, part) in all_parts().enumerate() {
        if let Some((shape, caption)) = line.appearance(part) {
            // The zoom is animated, and the parts follow it.
            scene.add(Id::new(("line", index)), shape).caption(caption).instant();
        }
    }
}

struct Line<'a> {
    area: Rect,
    bar: Rect,
    zoom: Zoom,
    current: &'a Match,
    spotlight: Option<i64>,
    theme: &'a Theme,
}

impl Line<'_> {
    fn appearance(&self, part: Part) -> Option<(Shape, Caption)> {
        let bar = self.bar;
        let colours = self.theme.colours;
        let bare = |shape| Some((shape, Caption::default()));
        match part {
            Part::Track => bare(Shape::pill(bar.center(), bar.size(), colours.glass)),
            Part::Possible => {
                let possible = self.current.still_possible();
                let left = self.x(possible.low() as f64 - 0.5);
                let right = self.x(possible.high() as f64 + 0.5);
                let open = bar.with_min_x(left).with_max_x(right.max(left + 2.0));
                bare(Shape::pill(open.center(), open.size(), colours.card.face))
            }
            Part::Pole(flag) => {
                let (number, paint) = self.flag(flag)?;
                let height = if self.is_labelled() { 34.0 } else { 16.0 };
                let centre = pos2(self.x(number as f64), bar.bottom() + 4.0 - height / 2.0);
                bare(Shape::pill(centre, vec2(4.0, height), paint.face))
            }
            _ if !self.is_labelled() => None,
            Part::Tick(tick) => {
                let centre = pos2(self.x(self.tick(tick)? as f64), bar.bottom() + 3.0);
                bare(Shape::pill(centre, vec2(2.0, 10.0), colours.on_ruled_out))
            }
            Part::TickLabel(tick) => {
                let number = self.tick(tick)?;
                let height = self.theme.scaled(22.0);
                let area = self.label_area(number, bar.bottom() + 9.0, height);
                // A label is pushed inward to stay on the stage. Hide it if it would then overlap
                // the next.
                let push = (area.center().x - self.x(number as f64)).abs();
                (push <= area.width() * (TICK_SPACING - 1.0) + 8.0).then(|| {
                    let caption =
                        Caption::new(grouped(number), self.theme.small().size, colours.on_night);
                    (Shape::rounded(area, 0.0, Color32::TRANSPARENT), caption)
                })
            }
            Part::Flag(flag) if self.is_covered(flag) => None,
            Part::Flag(flag) => {
                let (number, paint) = self.flag(flag)?;
                let arrow = match flag {
                    Flag::Bound(answer) if paint != colours.card => answer_style(answer, colours).1,
                    _ => None,
                };
                let caption = Caption::new(grouped(number), self.theme.button().size, colours.ink);
                Some((Shape::tile(self.flag_area(flag)?, paint), Caption { arrow, ..caption }))
            }
        }
    }

    fn flag_area(&self, flag: Flag) -> Option<Rect> {
        let height = self.theme.scaled(46.0);
        Some(self.label_area(self.flag(flag)?.0, self.bar.top() - 8.0 - height, height))
    }

    /// Whether a newer flag overlaps this one. It must then be hidden, since its caption would show
    /// through: captions are painted over all shapes.
    fn is_covered(&self, flag: Flag) -> bool {
        let Flag::Bound(answer) = flag else { return false };
        let latest = self.current.turns().last().map_or(Answer::TooLow, |turn| turn.answer);
        let meets = |other| {
            self.flag_area(flag).zip(self.flag_area(other)).is_some_and(|(a, b)| a.intersects(b))
        };
        let has_newer = latest != answer && latest != Answer::Correct;
        meets(Flag::Spotlight) || has_newer && meets(Flag::Bound(latest))
    }

    fn is_labelled(&self) -> bool {
        is_labelled(self.area, self.theme)
    }

    fn x(&self, number: f64) -> f32 {
        let share = (number - self.zoom.from) / (self.zoom.to - self.zoom.from);
        self.bar.left() + self.bar.width() * share.clamp(0.0, 1.0) as f32
    }

    fn flag(&self, flag: Flag) -> Option<(i64, Paint)> {
        let range = self.current.range();
        let possible = self.current.still_possible();
        let (edge, beyond, answer) = match flag {
            Flag::Spotlight => {
                let is_in_view =
                    |number: &i64| (self.zoom.from..self.zoom.to).contains(&(*number as f64));
                return Some((self.spotlight.filter(is_in_view)?, self.theme.colours.amber));
            }
            Flag::Bound(answer @ Answer::TooLow) => (possible.low(), possible.low() - 1, answer),
            Flag::Bound(answer) => (possible.high(), possible.high() + 1, answer),
        };
        Some(if range.contains(beyond) {
            (beyond, answer_style(answer, self.theme.colours).0)
        } else {
            (edge, self.theme.colours.card)
        })
    }

    fn label_width(&self, number: i64) -> f32 {
        (numeral_width(number, self.theme.button().size) + 16.0).max(Theme::TARGET)
    }

    /// A label's area, centred on `number` as far as the stage's edges allow.
    fn label_area(&self, number: i64, top: f32, height: f32) -> Rect {
        let half = self.label_width(number) / 2.0;
        let x = self.x(number as f64).max(self.area.left() + half).min(self.area.right() - half);
        Rect::from_min_size(pos2(x - half, top), vec2(half * 2.0, height))
    }

    /// The ticks stand on round numbers, as close together as their labels allow.
    fn tick(&self, index: u8) -> Option<i64> {
        let Zoom { from, to } = self.zoom;
        let widest = self.label_width(from as i64).max(self.label_width(to as i64)) * TICK_SPACING;
        let room = (self.bar.width() / widest).clamp(1.0, f32::from(MOST_TICKS - 1));
        let step = round_step((to - from) / f64::from(room));
        let number = ((from / step).ceil() + f64::from(index)) * step;
        (number <= to).then_some(number as i64)
    }
}
