//! The questions, and how five are drawn.

use rand::Rng;

use super::alphabet::Alphabet;
use crate::common::language::Language;
use crate::common::random::{draw_between, pick};

pub const WORDS: usize = 5;
const ROUNDS_REMEMBERED: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Riddle {
    pub question: &'static str,
    /// The answer, in capitals.
    pub answer: String,
}

/// A language's `time-out.txt`.
pub struct WordList {
    pub alphabet: Alphabet,
    /// Each question, with its answers.
    questions: Vec<(&'static str, Vec<String>)>,
}

impl WordList {
    pub fn of(language: Language) -> Self {
        let mut lines = language.list("time-out.txt").lines();
        let [letters, keyboard] = [(); 2].map(|()| lines.next().unwrap_or_default());
        let lines: Vec<_> = lines.collect();
        let answers = |line: &str| line.split(' ').map(str::to_uppercase).collect();
        let pairs = lines.as_chunks().0.iter().map(|&[question, line]| (question, answers(line)));
        Self { alphabet: Alphabet { letters, keyboard }, questions: pairs.collect() }
    }
}

/// Draws a round's riddles, avoiding `recent`: the answers of the last three rounds.
pub fn draw(list: WordList, rng: &mut impl Rng, recent: &mut Vec<String>) -> [Riddle; WORDS] {
    keep_latest(recent);
    let mut questions = list.questions;
    // A question has 10 answers or more, so the 15 recent ones can use up one question at most.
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
    fn each_language_has_enough_fit_answers_and_none_twice() {
        for language in Language::all() {
            let WordList { alphabet, questions } = WordList::of(language);
            let mut seen = HashSet::new();
            let is_english = language == Language::ENGLISH;
            let (least_questions, least_answers) = if is_english { (25, 12) } else { (15, 10) };
            assert!(questions.len() >= least_questions, "{}", language.tag());
            for (question, answers) in &questions {
                assert!(question.ends_with('?') && answers.len() >= least_answers, "{question}");
            }
            for answer in questions.iter().flat_map(|(_, answers)| answers) {
                assert!((3..=12).contains(&answer.chars().count()), "{answer}");
                assert!(
                    answer.chars().all(|letter| alphabet.key_for(letter).is_some()),
                    "{answer}"
                );
                assert!(seen.insert(answer), "{answer} is there twice");
            }
        }
    }

    #[test]
    fn each_language_has_its_own_list_with_a_key_for_every_letter() {
        let lists: HashSet<_> = Language::all().map(|of| WordList::of(of).questions).collect();
        assert_eq!(lists.len(), Language::all().count());
        for Alphabet { letters, keyboard } in Language::all().map(|of| WordList::of(of).alphabet) {
            let mut keys: Vec<_> = keyboard.chars().filter(|key| *key != ' ').collect();
            keys.sort_by_key(|key| letters.find(*key));
            assert_eq!(String::from_iter(keys), letters);
        }
    }

    #[test]
    fn questions_differ_and_no_answer_is_back_within_three_rounds() {
        let mut rng = GameCode::new("rounds").unwrap().rng();
        let mut recent = Vec::new();
        let rounds: Vec<_> = (0..300)
            .map(|_| draw(WordList::of(Language::ENGLISH), &mut rng, &mut recent))
            .collect();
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
