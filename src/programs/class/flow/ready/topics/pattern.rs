//! Two balloons, and the triangular numbers.

use super::steps::{COLLECT, DISCUSS, PLAY};
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::{Figure, Lesson, Question, Step};

pub static PATTERN: Lesson = Lesson {
    name: "pattern",
    title: || t!("class-pattern"),
    blurb: || t!("class-pattern-blurb"),
    picture: PICTURE,
    age: 11,
    entry: "puzzles",
    choices: &["balloons-2", "balloons-3", "balloons-4"],
    teaches: || t!("plan-pattern-teaches"),
    steps: &[Step { minutes: 5, what: || t!("plan-pattern-start") }, PLAY, COLLECT, DISCUSS],
    questions: &[
        Question {
            ask: || t!("plan-pattern-last"),
            answer: || t!("plan-pattern-last-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-pattern-first"),
            answer: || t!("plan-pattern-first-answer"),
            figure: Figure::Turn { round: 2, turn: 0 },
        },
        Question {
            ask: || t!("plan-pattern-second"),
            answer: || t!("plan-pattern-second-answer"),
            figure: Figure::Turn { round: 2, turn: 1 },
        },
        Question {
            ask: || t!("plan-pattern-next"),
            answer: || t!("plan-pattern-next-answer"),
            figure: Figure::None,
        },
    ],
    more: || t!("plan-pattern-more"),
    more_address: "puzzles/balloons-5",
};

const PICTURE: Picture = &[
    Disc([0.0, -33.0, 10.0], Pink),
    Disc([-12.0, -11.0, 10.0], Pink),
    Disc([12.0, -11.0, 10.0], Pink),
    Disc([-24.0, 11.0, 10.0], Pink),
    Disc([0.0, 11.0, 10.0], Pink),
    Disc([24.0, 11.0, 10.0], Pink),
    Disc([-36.0, 33.0, 10.0], Amber),
    Disc([-12.0, 33.0, 10.0], Amber),
    Disc([12.0, 33.0, 10.0], Amber),
    Disc([36.0, 33.0, 10.0], Amber),
];
