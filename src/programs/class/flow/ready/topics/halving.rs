//! Why the middle finds a number fastest, above zero and below it.

use super::steps::{COLLECT, DISCUSS, PLAY};
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::{Figure, Lesson, Question, Step};

pub static HALVING: Lesson = Lesson {
    name: "halving",
    title: || t!("class-halving"),
    blurb: || t!("class-halving-blurb"),
    picture: PICTURE,
    age: 9,
    entry: "custom",
    choices: &["1", "100", "7", "3"],
    teaches: || t!("plan-halving-teaches"),
    steps: &[Step { minutes: 5, what: || t!("plan-halving-start") }, PLAY, COLLECT, DISCUSS],
    questions: &[
        Question {
            ask: || t!("plan-halving-first"),
            answer: || t!("plan-halving-first-answer"),
            figure: Figure::Turn { round: 0, turn: 0 },
        },
        Question {
            ask: || t!("plan-halving-second"),
            answer: || t!("plan-halving-second-answer"),
            figure: Figure::Turn { round: 0, turn: 1 },
        },
        Question {
            ask: || t!("plan-halving-doubling"),
            answer: || t!("plan-halving-doubling-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-halving-safe"),
            answer: || t!("plan-halving-safe-answer"),
            figure: Figure::Turn { round: 2, turn: 0 },
        },
    ],
    more: || t!("plan-halving-more"),
    more_address: "devious",
};

pub static NEGATIVE: Lesson = Lesson {
    name: "negative",
    title: || t!("class-negative"),
    blurb: || t!("class-negative-blurb"),
    picture: PICTURE,
    age: 10,
    entry: "custom",
    choices: &["-50", "50", "7", "3"],
    teaches: || t!("plan-negative-teaches"),
    steps: &[Step { minutes: 5, what: || t!("plan-negative-start") }, PLAY, COLLECT, DISCUSS],
    questions: &[
        Question {
            ask: || t!("plan-negative-first"),
            answer: || t!("plan-negative-first-answer"),
            figure: Figure::Turn { round: 0, turn: 0 },
        },
        Question {
            ask: || t!("plan-negative-order"),
            answer: || t!("plan-negative-order-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-negative-second"),
            answer: || t!("plan-negative-second-answer"),
            figure: Figure::Turn { round: 0, turn: 1 },
        },
    ],
    more: || t!("plan-negative-more"),
    more_address: "custom/frost/-100/20/7",
};

const PICTURE: Picture = &[
    Block([-46.0, -44.0, 46.0, -26.0], 5.0, Cream),
    Block([0.0, -21.0, 46.0, -3.0], 5.0, Aqua),
    Block([0.0, 2.0, 23.0, 20.0], 5.0, Coral),
    Block([11.0, 25.0, 23.0, 43.0], 5.0, Green),
    Block([-46.0, -21.0, -4.0, -3.0], 5.0, FaintAqua),
    Block([27.0, 2.0, 46.0, 20.0], 5.0, FaintAqua),
    Block([0.0, 25.0, 8.0, 43.0], 4.0, FaintAqua),
];
