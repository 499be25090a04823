//! The headline of a match's review, beside a picture such as a trophy.

use bevy_egui::egui::{Rect, Ui, Vec2};

use crate::common::picture::Figure::{Block, Disc, Rod, Smile};
use crate::common::picture::Ink::*;
use crate::common::picture::Picture;
use crate::common::words::t;
use crate::programs::guess::flow::review::{Mood, ReviewText};
use crate::window::style::theme::Theme;
use crate::window::widgets;

const TROPHY: Picture = &[
    Disc([-28.0, -18.0, 15.0], DeepAmber),
    Disc([28.0, -18.0, 15.0], DeepAmber),
    Disc([-28.0, -18.0, 8.0], Cream),
    Disc([28.0, -18.0, 8.0], Cream),
    Block([-6.0, 10.0, 6.0, 36.0], 2.0, DeepAmber),
    Block([-24.0, 32.0, 24.0, 44.0], 5.0, DeepAmber),
    Block([-28.0, -42.0, 28.0, -10.0], 5.0, Amber),
    Disc([0.0, -10.0, 28.0], Amber),
    Disc([-10.0, -20.0, 4.0], Dark),
    Disc([10.0, -20.0, 4.0], Dark),
    Smile([0.0, -14.0, 13.0], Dark),
];
const CLOVER: Picture = &[
    Rod([0.0, -4.0, 14.0, 44.0], 7.0, DeepGreen),
    Disc([-18.0, -24.0, 20.0], Green),
    Disc([18.0, -24.0, 20.0], Green),
    Disc([-18.0, 10.0, 20.0], Green),
    Disc([18.0, 10.0, 20.0], Green),
    Disc([0.0, -7.0, 12.0], Green),
    Disc([-11.0, -14.0, 4.0], Dark),
    Disc([11.0, -14.0, 4.0], Dark),
    Smile([0.0, -8.0, 13.0], Dark),
];
const RAIN: Picture = &[
    Rod([-20.0, 26.0, -25.0, 40.0], 6.0, Aqua),
    Rod([2.0, 28.0, -3.0, 44.0], 6.0, Aqua),
    Rod([24.0, 26.0, 19.0, 40.0], 6.0, Aqua),
    Block([-46.0, -18.0, 46.0, 18.0], 18.0, Lilac),
    Disc([-12.0, -18.0, 23.0], Lilac),
    Disc([17.0, -16.0, 17.0], Lilac),
    Disc([-11.0, -8.0, 4.0], Dark),
    Disc([11.0, -8.0, 4.0], Dark),
    Smile([0.0, 15.0, -11.0], Dark),
];
/// A tile that is running off.
const RUNAWAY: Picture = &[
    Rod([-46.0, -20.0, -28.0, -20.0], 5.0, Lilac),
    Rod([-40.0, -4.0, -26.0, -4.0], 5.0, Lilac),
    Rod([-46.0, 12.0, -28.0, 12.0], 5.0, Lilac),
    Rod([2.0, 20.0, -14.0, 40.0], 8.0, DeepCoral),
    Rod([22.0, 20.0, 40.0, 36.0], 8.0, DeepCoral),
    Block([-16.0, -42.0, 40.0, 24.0], 13.0, Coral),
    Disc([3.0, -16.0, 9.0], White),
    Disc([24.0, -16.0, 9.0], White),
    Disc([-1.0, -16.0, 4.5], Dark),
    Disc([20.0, -16.0, 4.5], Dark),
    Smile([13.0, -2.0, 11.0], Dark),
];

pub fn draw(ui: &mut Ui, number: usize, review: &ReviewText) {
    let theme = Theme::of(ui);
    let (picture, colour) = match review.mood {
        Mood::Skilled => (TROPHY, theme.colours.right.text),
        Mood::Lucky => (CLOVER, theme.colours.right.text),
        Mood::Unlucky => (RAIN, theme.colours.too_low.text),
        Mood::Escaped => (RUNAWAY, theme.colours.too_high.text),
    };
    let whole = ui.available_rect_before_wrap().with_max_y(f32::INFINITY);
    let square = Rect::from_min_size(whole.min, Vec2::splat(theme.roomy_or_compact(72.0, 56.0)));
    widgets::picture(ui, square, 1.0, picture);
    let beside = whole.with_min_x(square.right() + theme.gap());
    let font = theme.display(theme.by_screen(28.0, 22.0, 20.0));
    let fits = widgets::widest_word(ui, &review.headline, &font) < beside.width();
    let words =
        &mut widgets::inside(ui, if fits { beside } else { whole.with_min_y(square.bottom()) });
    widgets::aside(words, &t!("review-heading", number));
    widgets::text(words, &review.headline, font, colour);
    widgets::row(ui, square.height().max(words.min_rect().bottom() - whole.top()));
    widgets::paragraph(ui, &review.summary);
}
