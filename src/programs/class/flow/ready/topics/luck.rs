//! A good choice is not the same as a good result.

use super::steps::{COLLECT, DISCUSS, PLAY};
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::{Figure, Lesson, Question, Step};

pub static LUCK: Lesson = Lesson {
    name: "luck",
    title: || t!("class-luck"),
    blurb: || t!("class-luck-blurb"),
    picture: PICTURE,
    age: 10,
    entry: "classic",
    choices: &["5"],
    teaches: || t!("plan-luck-teaches"),
    steps: &[Step { minutes: 5, what: || t!("plan-luck-start") }, PLAY, COLLECT, DISCUSS],
    questions: &[
        Question {
            ask: || t!("plan-luck-reach"),
            answer: || t!("plan-luck-reach-answer"),
            figure: Figure::None,
        },
        Question {
            ask: || t!("plan-luck-first"),
            answer: || t!("plan-luck-first-answer"),
            figure: Figure::Turn { round: 0, turn: 0 },
        },
        Question {
            ask: || t!("plan-luck-wins"),
            answer: || t!("plan-luck-wins-answer"),
            figure: Figure::WinsAgainstSkill,
        },
        Question {
            ask: || t!("plan-luck-life"),
            answer: || t!("plan-luck-life-answer"),
            figure: Figure::None,
        },
    ],
    more: || t!("plan-luck-more"),
    more_address: "custom/luck/1/10/3",
};

const PICTURE: Picture = &[
    Rod([0.0, -6.0, 10.0, 44.0], 7.0, DeepGreen),
    Disc([-18.0, -25.0, 19.0], Green),
    Disc([18.0, -25.0, 19.0], Green),
    Disc([-18.0, 10.0, 19.0], Green),
    Disc([18.0, 10.0, 19.0], Green),
    Disc([0.0, -7.0, 8.0], DeepGreen),
];
