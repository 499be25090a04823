//! Clues is a detective, who tips its hat and peers through its glass. Its stage holds the hand of
//! clue cards. Pointing at a card lights the numbers for which its answer is yes.

use bevy_egui::egui::{Id, Rect, Vec2, vec2};

use crate::common::picture::Figure::{self, Block, Disc, Hoop, Rod};
use crate::common::picture::Ink::{Amber, Coral, Cream, Dark, DeepViolet, Green, Lilac, Violet};
use crate::common::words::t;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{Attempt, HeldCard};
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::overlay::{Hotspot, Note, Press};
use crate::programs::puzzles::view::plan::Panel;
use crate::programs::puzzles::view::stage::Stage;
use crate::programs::puzzles::view::tiles::ring;
use crate::window::feedback::Timbre;
use crate::window::stage::character::{Pose, SHADOW, foot};
use crate::window::stage::{Caption, Shape};
use crate::window::style::palette::Paint;
use crate::window::style::theme::Theme;
use crate::window::widgets::Icon;

pub const VIEW: HostView = HostView {
    host: "clues",
    ink: Violet,
    sky: Violet,
    timbre: Timbre { pitch: -9.0, slide: 2.0, ..Timbre::BELL },
    portrait: &body(Pose::CALM),
    character: |pose, _| body(pose).into(),
    panel,
    board: None,
    has_jumps: false,
    draw,
    idea_picture,
};

const YES: [Figure; 3] = [
    Disc([0.0, 0.0, 50.0], Green),
    Rod([-24.0, 2.0, -8.0, 18.0], 14.0, Dark),
    Rod([-8.0, 18.0, 24.0, -18.0], 14.0, Dark),
];
const NO: [Figure; 3] = [
    Disc([0.0, 0.0, 50.0], Coral),
    Rod([-18.0, -18.0, 18.0, 18.0], 14.0, Dark),
    Rod([-18.0, 18.0, 18.0, -18.0], 14.0, Dark),
];

const fn body(pose: Pose) -> [Figure; 13] {
    let hat = -12.0 * pose.bounce;
    let glass = 14.0 + 4.0 * pose.bounce;
    [
        SHADOW,
        foot(-1.0, DeepViolet),
        foot(1.0, DeepViolet),
        Disc([0.0, 10.0, 32.0], Violet),
        Block([-20.0, -38.0 + hat, 20.0, -14.0 + hat], 8.0, DeepViolet),
        Rod([-31.0, -16.0 + hat, 31.0, -16.0 + hat * 1.5], 8.0, DeepViolet),
        pose.eye(-1.0),
        pose.eye(1.0),
        pose.pupil(-1.0),
        pose.pupil(1.0),
        pose.mouth(),
        Hoop([12.0 - glass, 4.0 - glass, 12.0 + glass, 4.0 + glass], 3.2, Amber),
        Rod([12.0 + glass * 0.72, 4.0 + glass * 0.72, 35.0, 28.0], 4.4, Amber),
    ]
}

fn panel(attempt: &Attempt, theme: &Theme) -> Option<Panel> {
    let cell = vec2(theme.by_screen(108.0, 76.0, 70.0), theme.by_screen(64.0, 52.0, 48.0));
    Some(Panel {
        count: attempt.board().hand().count(),
        cell: vec2(theme.scaled(cell.x), theme.scaled(cell.y)),
    })
}

fn draw(stage: &mut Stage) {
    let paint = Paint {
        face: stage.colour(Violet),
        lip: stage.colour(DeepViolet),
        ..stage.theme.colours.card
    };
    let left = stage.board.possible();
    let hand: Vec<_> = stage.board.hand().collect();
    let lifted = hand.iter().find(|held| Some(held.ask) == stage.pointed);
    let is_lit =
        |number| left.contains(&number) && lifted.is_some_and(|held| held.card.is_true_of(number));
    if lifted.is_some() {
        stage.tiles(|number| is_lit(number).then_some((paint, Some(Icon::Tick))));
        let count = left.iter().filter(|number| is_lit(**number)).count();
        stage.forecast_notes([
            Note::new(t!("puzzle-if-yes", count), paint.face),
            Note::new(t!("puzzle-if-no", count = left.len() - count), stage.colour(Cream)),
        ]);
    } else {
        let piles = stage.piles(|_| None);
        stage.tiles_in_piles(&piles, |_| None);
    }
    let Some(places) = stage.plan.panel else { return };
    for (index, held) in hand.iter().enumerate() {
        // A short last row stands in the middle.
        let row_start = index - index % places.columns;
        let missing = (row_start + places.columns).saturating_sub(hand.len());
        let shift = vec2(missing as f32 * (places.cell.x + places.gap) / 2.0, 0.0);
        card(
            stage,
            Id::new(("card", index)),
            places.cell_area(index).translate(shift),
            held,
            paint,
        );
    }
}

fn card(stage: &mut Stage, id: Id, place: Rect, held: &HeldCard, paint: Paint) {
    let colours = stage.theme.colours;
    let is_lifted = stage.pointed == Some(held.ask);
    let (shape, ink) = match held.answer {
        Some(_) => (Shape::rounded(place, 10.0, colours.glass), colours.on_night),
        None if is_lifted => (Shape::tile(place, colours.card), colours.ink),
        None => (Shape::tile(place, paint), colours.ink),
    };
    stage.scene.add(id, shape);
    if held.answer.is_none() {
        let name = phrases::question(held.card);
        stage.hotspot(Hotspot { area: place, name, press: Press::Move(held.ask) });
    }
    if is_lifted {
        stage.scene.add(Id::new("ring"), ring(shape, colours.amber.face));
    }
    let (card, number) = held.card.kind();
    let face = t!("puzzle-card-face", card, number);
    let size = stage.theme.scaled(stage.theme.by_screen(20.0, 16.0, 16.0));
    let top = -(face.matches('|').count() as f32) / 2.0;
    for (index, words) in face.split('|').enumerate() {
        let line = place.translate(vec2(0.0, (top + index as f32) * size * 1.24 - shape.lip / 2.0));
        stage.scene.add_text(id.with(index), line, Caption::new(words, size, ink));
    }
    if let Some(is_yes) = held.answer {
        let badge =
            Rect::from_center_size(place.right_top() + vec2(-5.0, 2.0), Vec2::splat(size * 1.2));
        stage.scene.add_picture(id.with("badge"), badge, if is_yes { &YES } else { &NO }, colours);
    }
}

/// Eight numbers, halved by one card and then by another.
fn idea_picture() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (groups, y) in [(4_u8, 38.0), (2, 0.0), (1, -38.0)] {
        let width = 256.0 / f32::from(groups);
        let each = 8 / groups;
        for group in 0..groups {
            let x = width * (f32::from(group) + 0.5) - 128.0;
            let branch = |side: f32| {
                Rod([x + side * 8.0, y + 13.0, x + side * width / 4.0, y + 25.0], 2.5, Lilac)
            };
            if groups < 4 {
                figures.extend([-1.0, 1.0].map(branch));
            }
            figures.extend((0..each).map(|place| {
                let ink = [Violet, Amber, Green, Coral][usize::from((group * each + place) / 2)];
                Disc([x + (f32::from(place) - f32::from(each - 1) / 2.0) * 19.0, y, 8.0], ink)
            }));
        }
    }
    figures
}
