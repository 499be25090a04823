//! Primes, factors and multiples, as the cards of Clues.

use super::steps::{COLLECT, DISCUSS, PLAY};
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::{Figure, Lesson, Question, Step};

pub static CLUES: Lesson = Lesson {
    name: "clues",
    title: || t!("class-clues"),
    blurb: || t!("class-clues-blurb"),
    picture: PICTURE,
    age: 10,
    entry: "puzzles",
    choices: &[
        "clues/8/prime-multiple4-factor12",
        "clues/12/prime-multiple3-factor12",
        "clues/16/even-prime-multiple3-multiple4-factor24",
    ],
    teaches: || t!("plan-clues-teaches"),
    steps: &[Step { minutes: 5, what: || t!("plan-clues-start") }, PLAY, COLLECT, DISCUSS],
    questions: &[
        Question {
            ask: || t!("plan-clues-primes"),
            answer: || t!("plan-clues-primes-answer"),
            figure: Figure::Turn { round: 0, turn: 0 },
        },
        Question {
            ask: || t!("plan-clues-factors"),
            answer: || t!("plan-clues-factors-answer"),
            figure: Figure::Turn { round: 1, turn: 0 },
        },
        Question {
            ask: || t!("plan-clues-odd"),
            answer: || t!("plan-clues-odd-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-clues-even"),
            answer: || t!("plan-clues-even-answer"),
            figure: Figure::Turn { round: 2, turn: 0 },
        },
    ],
    more: || t!("plan-clues-more"),
    more_address: "puzzles/clues-4",
};

const PICTURE: Picture = &[
    Block([-46.0, -44.0, 10.0, 28.0], 8.0, Violet),
    Glyphs([-21.0, -9.0, 52.0], "?", Dark),
    Block([-2.0, -10.0, 46.0, 46.0], 8.0, Cream),
    Glyphs([22.0, 18.0, 42.0], "7", Dark),
];
