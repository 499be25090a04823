//! A good choice is not the same as a good result.

use super::lesson::{Figure, Lesson, Question, Step};
use super::steps::{COLLECT, DISCUSS, PLAY};
use crate::common::words::t;

pub static LUCK: Lesson = Lesson {
    name: "luck",
    title: || t!("class-luck"),
    blurb: || t!("class-luck-blurb"),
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
