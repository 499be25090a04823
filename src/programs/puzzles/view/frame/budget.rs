//! The target at a glance: a large dot for each guess or coin of it, and a small one for each spare.

use bevy_egui::egui::{Id, vec2};

use crate::programs::puzzles::rules::Unit;
use crate::programs::puzzles::view::stage::Stage;
use crate::window::stage::Shape;

/// Dots that would stand closer than this take two rows.
const LEAST_STEP: f32 = 9.0;

/// One that is spent is hollow.
pub fn draw(stage: &mut Stage) {
    let Some(line) = stage.plan.budget else { return };
    let attempt = stage.attempt;
    let colours = stage.theme.colours;
    let spent = attempt.spent();
    let count = attempt.allowed();
    let rows = if line.width() / (count as f32) < LEAST_STEP { 2 } else { 1 };
    let columns = count.div_ceil(rows);
    let step = (line.width() / columns as f32).min((line.height() + 2.0) / rows as f32);
    let first = line.center() - vec2(columns as f32 - 1.0, rows as f32 - 1.0) * step / 2.0;
    for dot in 0..count {
        let centre = first + vec2((dot % columns) as f32, (dot / columns) as f32) * step;
        let is_spare = dot >= attempt.target();
        let across = step * if is_spare { 0.46 } else { 0.76 };
        let shape = if dot < spent {
            let outline = (step * 0.1).max(1.2);
            Shape { outline, ..Shape::disc(centre, across, colours.on_ruled_out) }
        } else {
            Shape::disc(
                centre,
                across,
                if is_spare { colours.on_night } else { colours.amber.face },
            )
        };
        stage.scene.add(Id::new(("dot", dot)), shape);
        if attempt.unit() == Unit::Coins && dot >= spent && !is_spare {
            let stamp = Shape::disc(centre, across * 0.62, colours.amber.lip);
            stage.scene.add(Id::new(("stamp", dot)), Shape { outline: across * 0.1, ..stamp });
        }
    }
}
