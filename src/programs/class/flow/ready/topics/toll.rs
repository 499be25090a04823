//! Adding up the prices of two plans, and comparing them.

use super::steps::{COLLECT, DISCUSS, PLAY};
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::{Figure, Lesson, Question, Step};

pub static TOLL: Lesson = Lesson {
    name: "toll",
    title: || t!("class-toll"),
    blurb: || t!("class-toll-blurb"),
    picture: PICTURE,
    age: 9,
    entry: "puzzles",
    choices: &["toll-2", "toll-3", "toll-4", "toll-5"],
    teaches: || t!("plan-toll-teaches"),
    steps: &[Step { minutes: 5, what: || t!("plan-toll-start") }, PLAY, COLLECT, DISCUSS],
    questions: &[
        Question {
            ask: || t!("plan-toll-middle"),
            answer: || t!("plan-toll-middle-answer"),
            figure: Figure::Turn { round: 0, turn: 0 },
        },
        Question {
            ask: || t!("plan-toll-two"),
            answer: || t!("plan-toll-two-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-toll-compare"),
            answer: || t!("plan-toll-compare-answer"),
            figure: Figure::Turn { round: 2, turn: 0 },
        },
        Question {
            ask: || t!("plan-toll-balance"),
            answer: || t!("plan-toll-balance-answer"),
            figure: Figure::Turn { round: 3, turn: 0 },
        },
    ],
    more: || t!("plan-toll-more"),
    more_address: "puzzles/toll-6",
};

const PICTURE: Picture = &[
    Disc([-20.0, -20.0, 27.0], Amber),
    Glyphs([-20.0, -20.0, 38.0], "4", Dark),
    Disc([22.0, 22.0, 25.0], Lime),
    Glyphs([22.0, 22.0, 36.0], "2", Dark),
    Glyphs([28.0, -24.0, 44.0], "+", Cream),
];
