//! The questions, and how five are drawn.

use rand::Rng;

use crate::common::random::{draw_between, pick};

pub const WORDS: usize = 5;
const FILE: &str = include_str!("../../../../assets/time-out-words.txt");
const ROUNDS_REMEMBERED: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Riddle {
    pub question: &'static str,
    /// In capitals.
    pub answer: String,
}

/// Each question, with its answers.
fn questions() -> Vec<(&'static str, Vec<String>)> {
    let lines: Vec<_> =
        FILE.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let answers = |line: &str| line.split(' ').map(str::to_ascii_uppercase).collect();
    lines.as_chunks().0.iter().map(|&[question, line]| (question, answers(line))).collect()
}

/// `recent` holds the answers of the last three rounds, which this one avoids.
pub fn draw(rng: &mut impl Rng, recent: &mut Vec<String>) -> [Riddle; WORDS] {
    keep_latest(recent);
    let mut questions = questions();
    // A question has 12 answers, so the 15 recent ones can use up one question at most.
    questions.iter_mut().for_each(|(_, answers)| answers.retain(|answer| !recent.contains(answer)));
    questions.retain(|(_, answers)| !answers.is_empty());
    let riddles = std::array::from_fn(|_| {
        let (question, answers) =
            questions.remove(draw_between(rng, 0, questions.len() as i64 - 1) as usize);
        Riddle { question, answer: pick(rng, &answers).clone() }
    });
    recent.extend(riddles.iter().map(|riddle| riddle.answer.clone()));
    keep_latest(recent);
    riddles
}

fn keep_latest(recent: &mut Vec<String>) {
    recent.drain(..recent.len().saturating_sub(WORDS * ROUNDS_REMEMBERED));
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::common::code::GameCode;

    #[test]
    fn the_file_holds_enough_fit_answers_and_none_twice() {
        let questions = questions();
        assert!(questions.len() >= 25);
        assert!(
            questions
                .iter()
                .all(|(question, answers)| question.ends_with('?') && answers.len() >= 12)
        );
        let mut seen = HashSet::new();
        for answer in questions.iter().flat_map(|(_, answers)| answers) {
            assert!((3..=12).contains(&answer.len()), "{answer}");
            assert!(answer.bytes().all(|letter| letter.is_ascii_uppercase()), "{answer}");
            assert!(seen.insert(answer), "{answer} is there twice");
        }
        assert!(seen.len() >= 300);
    }

    #[test]
    fn questions_differ_and_no_answer_is_back_within_three_rounds() {
        let (mut rng, mut recent) = (GameCode::new("rounds").unwrap().rng(), Vec::new());
        let rounds: Vec<_> = (0..300).map(|_| draw(&mut rng, &mut recent)).collect();
        for four in rounds.windows(4) {
            assert_eq!(
                four[0].iter().map(|riddle| riddle.question).collect::<HashSet<_>>().len(),
                5
            );
            assert_eq!(
                four.iter().flatten().map(|riddle| &riddle.answer).collect::<HashSet<_>>().len(),
                20
            );
        }
    }
}
