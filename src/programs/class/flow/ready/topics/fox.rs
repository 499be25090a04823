//! Odd and even, in rows of 3, 4 and 5 holes.

use super::steps::{COLLECT, DISCUSS, PLAY};
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::{Figure, Lesson, Question, Step};

pub static FOX: Lesson = Lesson {
    name: "fox",
    title: || t!("class-fox"),
    blurb: || t!("class-fox-blurb"),
    picture: PICTURE,
    age: 10,
    entry: "puzzles",
    choices: &["fox-1", "fox-2", "fox-4"],
    teaches: || t!("plan-fox-teaches"),
    steps: &[Step { minutes: 5, what: || t!("plan-fox-start") }, PLAY, COLLECT, DISCUSS],
    questions: &[
        Question {
            ask: || t!("plan-fox-three"),
            answer: || t!("plan-fox-three-answer"),
            figure: Figure::Turn { round: 0, turn: 0 },
        },
        Question {
            ask: || t!("plan-fox-moves"),
            answer: || t!("plan-fox-moves-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-fox-even"),
            answer: || t!("plan-fox-even-answer"),
            figure: Figure::Turn { round: 2, turn: 0 },
        },
        Question {
            ask: || t!("plan-fox-odd"),
            answer: || t!("plan-fox-odd-answer"),
            figure: Figure::Turn { round: 2, turn: 3 },
        },
    ],
    more: || t!("plan-fox-more"),
    more_address: "puzzles/fox/ab-bc-cd-dh-hl",
};

const PICTURE: Picture = &[
    Line(&[(-23.0, -14.0), (-23.0, -35.0), (-4.0, -22.0)], 12.0, Rust),
    Line(&[(23.0, -14.0), (23.0, -35.0), (4.0, -22.0)], 12.0, Rust),
    Block([-29.0, -31.0, 29.0, 14.0], 22.0, Rust),
    Block([-19.0, -7.0, 19.0, 14.0], 11.0, Cream),
    Disc([-12.0, -17.0, 4.5], Dark),
    Disc([12.0, -17.0, 4.5], Dark),
    Disc([0.0, -2.0, 4.5], Dark),
    Rod([-34.0, 34.0, 34.0, 34.0], 5.0, Mist),
    Disc([-34.0, 34.0, 12.0], Cream),
    Disc([0.0, 34.0, 12.0], Aqua),
    Disc([34.0, 34.0, 12.0], Cream),
];
