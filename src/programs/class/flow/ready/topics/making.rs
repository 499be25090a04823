//! Making a puzzle for a partner. Each puzzle of the warm-up is one price away from the last.

use super::steps::{COLLECT, PLAY};
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::{Figure, Lesson, Question, Step};

pub static MAKING: Lesson = Lesson {
    name: "making",
    title: || t!("class-making"),
    blurb: || t!("class-making-blurb"),
    picture: PICTURE,
    age: 9,
    entry: "puzzles",
    choices: &["toll/2-2-2-2-2", "toll/2-2-2-9-2", "toll/2-2-9-9-2"],
    teaches: || t!("plan-making-teaches"),
    steps: &[
        Step { minutes: 5, ..PLAY },
        COLLECT,
        Step { minutes: 5, what: || t!("plan-making-warm-up") },
        Step { minutes: 20, what: || t!("plan-making-make") },
        Step { minutes: 7, what: || t!("plan-making-end") },
    ],
    questions: &[
        Question {
            ask: || t!("plan-making-one"),
            answer: || t!("plan-making-one-answer"),
            figure: Figure::Turn { round: 1, turn: 0 },
        },
        Question {
            ask: || t!("plan-making-two"),
            answer: || t!("plan-making-two-answer"),
            figure: Figure::Turn { round: 2, turn: 0 },
        },
        Question {
            ask: || t!("plan-making-hard"),
            answer: || t!("plan-making-hard-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-making-proof"),
            answer: || t!("plan-making-proof-answer"),
            figure: Figure::None,
        },
    ],
    more: || t!("plan-making-more"),
    more_address: "make",
};

const PICTURE: Picture = &[
    Block([-46.0, -14.0, -4.0, 32.0], 8.0, Aqua),
    Disc([0.0, 9.0, 10.0], Aqua),
    Block([14.0, -14.0, 48.0, 32.0], 8.0, Amber),
    Disc([31.0, -19.0, 10.0], Amber),
    Glyphs([-24.0, 9.0, 36.0], "?", Dark),
    Glyphs([31.0, 9.0, 36.0], "!", Dark),
];
