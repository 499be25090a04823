//! How uneven chance is. Pupils throw real dice, so it has no class game.

use super::steps::DISCUSS;
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::{Figure, Lesson, Question, Step};

pub static DICE: Lesson = Lesson {
    name: "dice",
    title: || t!("class-dice"),
    blurb: || t!("class-dice-blurb"),
    picture: PICTURE,
    age: 10,
    entry: "dice",
    choices: &[],
    teaches: || t!("plan-dice-teaches"),
    steps: &[
        Step { minutes: 5, what: || t!("plan-dice-start") },
        Step { minutes: 15, what: || t!("plan-dice-throw") },
        Step { minutes: 8, what: || t!("plan-dice-compare") },
        DISCUSS,
    ],
    questions: &[
        Question {
            ask: || t!("plan-dice-expected"),
            answer: || t!("plan-dice-expected-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-dice-sixes"),
            answer: || t!("plan-dice-sixes-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-dice-looks"),
            answer: || t!("plan-dice-looks-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-dice-invented"),
            answer: || t!("plan-dice-invented-answer"),
            figure: Figure::None,
        },
    ],
    more: || t!("plan-dice-more"),
    more_address: "dice",
};

const PICTURE: Picture = &[
    Block([-40.0, -40.0, 40.0, 40.0], 16.0, Cream),
    Disc([-20.0, -20.0, 7.5], Dark),
    Disc([20.0, -20.0, 7.5], Dark),
    Disc([-20.0, 20.0, 7.5], Dark),
    Disc([20.0, 20.0, 7.5], Dark),
    Disc([0.0, 0.0, 7.5], Red),
];
