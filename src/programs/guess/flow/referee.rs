//! Classic and Custom as assigned games: how their set-up is chosen and encoded as numbers, and how
//! their matches are replayed.

use std::ops::RangeInclusive;

use super::play::set_up;
use super::review::ReviewText;
use super::running::RunningGame;
use super::{paper, phrases};
use crate::common::assignment::{
    Assignment, Judge, Judged, Measure, RatedMove, Round, Story, Tiles, ToldMove,
};
use crate::common::paper::Printout;
use crate::common::paper::html::Html;
use crate::common::parsing::number::read_integer;
use crate::common::picture::Ink;
use crate::common::runs::Runs;
use crate::common::words::t;
use crate::programs::guess::modes::{self, Mode, StartError};
use crate::programs::guess::rules::{
    Answer, Deal, Match, Review, SetUp, Turn, Verdict, expectation, odds,
};
use crate::shell::catalogue::referee::{Challenge, Chooser, Referee, SetUpError};
use crate::shell::dialog::{Field, Form};

const MOST_MATCHES: usize = 10;

/// Classic's referee. The encoded set-up is the number of matches.
const CLASSIC: Referee = Referee {
    kind: 0,
    entry: "classic",
    chooser: Chooser::Form(|| Form::of([matches_field(5)])),
    read: |typed, _| Ok(encode(read_matches(typed)?, None)),
    describe: |numbers| {
        let (matches, None) = decode(numbers)? else { return None };
        Some(t!("set-classic", matches))
    },
    topic: |_| Some(t!("set-classic-topic")),
    judges,
    print,
};

/// Custom's referee. The encoded set-up is the matches, the guesses, the lowest number, and how far
/// the highest is from it.
const CUSTOM: Referee = Referee {
    kind: 1,
    entry: "custom",
    chooser: Chooser::Form(|| {
        let mut form = set_up::usual_form();
        form.fields.push(matches_field(3));
        form
    }),
    read: |typed, _| {
        let [low, high, guesses, _] = typed else {
            return Err(SetUpError::at(0, StartError::IncompleteSetUp));
        };
        SetUp::read_low(low).map_err(|why| SetUpError::at(0, why))?;
        SetUp::read_high(low, high).map_err(|why| SetUpError::at(1, why))?;
        let set_up = SetUp::read(low, high, guesses).map_err(|why| SetUpError::at(2, why))?;
        Ok(encode(read_matches(typed)?, Some(set_up)))
    },
    describe: |numbers| {
        let (matches, Some(set_up)) = decode(numbers)? else { return None };
        let [low, high, guesses] = set_up.numbers();
        let each = t!("set-range", low, high, guesses);
        Some(t!("set-custom", each, matches))
    },
    topic: |numbers| {
        let [low, high, guesses] = decode(numbers)?.1?.numbers();
        // Ranges that need the same number of guesses are about equally hard.
        let most = (high.abs_diff(low) + 2).next_power_of_two() - 1;
        Some(t!("set-custom-topic", fewest = most.div_ceil(2), most, guesses))
    },
    judges,
    print,
};

pub const REFEREES: &[Referee] = &[CLASSIC, CUSTOM];

/// Reads the number of matches from the form's last field.
fn read_matches(typed: &[String]) -> Result<usize, SetUpError> {
    let matches = read_integer(typed.last().map_or("", String::as_str), 1..=MOST_MATCHES as i64);
    matches
        .map(|matches| matches as usize)
        .map_err(|why| SetUpError::at(typed.len().saturating_sub(1), why))
}

fn matches_field(usual: usize) -> Field {
    Field::number(t!("set-matches"))
        .refusing(&usual.to_string(), None)
        .checked_by(|typed| read_matches(typed).err().map(|why| why.cause.sentence()))
}

fn encode(matches: usize, set_up: Option<SetUp>) -> Vec<u64> {
    // The sign goes in the lowest bit, so that a number near zero stays small.
    let of_set_up = |[low, high, guesses]: [i64; 3]| {
        [guesses as u64, low.unsigned_abs() * 2 - u64::from(low < 0), high.abs_diff(low)]
    };
    [matches as u64]
        .into_iter()
        .chain(set_up.map(SetUp::numbers).into_iter().flat_map(of_set_up))
        .collect()
}

/// Decodes what [`encode`] gives.
pub fn decode(numbers: &[u64]) -> Option<(usize, Option<SetUp>)> {
    let small = |&number: &u64| u32::try_from(number).ok().map(i64::from);
    let (matches, set_up) = match numbers.iter().map(small).collect::<Option<Vec<_>>>()?[..] {
        [matches] => (matches, None),
        [matches, guesses, low, span] => {
            let low = if low % 2 == 0 { low / 2 } else { -(low + 1) / 2 };
            (matches, Some(SetUp::of(&[low, low + span, guesses])?))
        }
        _ => return None,
    };
    (1..=MOST_MATCHES as i64).contains(&matches).then_some((matches as usize, set_up))
}

pub fn round_of(played: &Match) -> Round {
    let moves = played.turns().iter().map(|turn| turn.guess).collect();
    Round { moves, was_helped: played.was_hinted() }
}

/// A challenge made of the game's first finished matches, if its mode has a referee.
pub fn challenge(game: &RunningGame) -> Option<Challenge> {
    let referee = REFEREES.iter().find(|referee| referee.entry == game.mode.entry.name)?;
    let records = game.played().iter().take(MOST_MATCHES).map_while(|line| line.record.as_ref());
    let rounds: Vec<_> =
        records.filter(|played| played.revealed().is_some()).map(round_of).collect();
    let set_up = encode(rounds.len(), game.mode.has_set_up().then(|| game.set_up()));
    let assignment =
        Assignment { kind: referee.kind, code: game.code().clone(), allows_hints: true, set_up };
    (!rounds.is_empty()).then_some(Challenge(assignment, rounds))
}

fn mode_of(game: &Assignment) -> Option<&'static Mode> {
    modes::named(REFEREES.iter().find(|referee| referee.kind == game.kind)?.entry)
}

fn deal_all(game: &Assignment) -> Vec<Match> {
    let Some((mode, (matches, set_up))) = mode_of(game).zip(decode(&game.set_up)) else {
        return Vec::new();
    };
    let set_up = set_up.unwrap_or_default();
    let deal = |number| (mode.deal)(Deal { code: &game.code, set_up, number, level: 1 });
    (1..=matches).filter_map(deal).collect()
}

fn judges(game: &Assignment) -> Vec<Box<dyn Judge>> {
    let judge = |(number, dealt)| Box::new(MatchJudge { number, dealt }) as Box<dyn Judge>;
    (1..).zip(deal_all(game)).map(judge).collect()
}

fn print(game: &Assignment, printout: Printout) -> Html {
    paper::print(&deal_all(game), printout)
}

struct MatchJudge {
    number: usize,
    dealt: Match,
}

impl MatchJudge {
    fn after(&self, guesses: &[i64]) -> Option<Match> {
        let mut played = self.dealt.clone();
        guesses.iter().try_for_each(|&guess| played.guess(guess).map(drop)).ok()?;
        Some(played)
    }
}

impl Judge for MatchJudge {
    fn replay(&mut self, round: &Round) -> Option<Judged> {
        let Review { won, par, luck, guesses, .. } = Review::of(&self.after(&round.moves)?)?;
        let was_best = guesses.iter().map(|judged| judged.verdict == Verdict::Best).collect();
        Some(Judged { won, was_best, measure: Measure::Luck { par, luck } })
    }

    fn rate(&mut self, round: &Round) -> Option<Vec<RatedMove>> {
        let mut played = self.dealt.clone();
        let rate = |&guess: &i64| {
            let possible = played.still_possible();
            let guesses_left = played.guesses_left();
            played.guess(guess).ok()?;
            let best = odds::best_guesses(possible, guesses_left);
            let chance = best.count() as f64 / possible.count() as f64;
            Some(RatedMove { was_best: best.contains(guess), chance })
        };
        round.moves.iter().map(rate).collect()
    }

    fn tell(&mut self, round: &Round) -> Option<Story> {
        let mut played = self.after(&round.moves)?;
        if round.was_helped {
            played.take_hint();
        }
        let review = ReviewText::of(&played);
        let tell = |(index, &turn): (usize, &Turn)| {
            let SetUp { range, guesses } = played.position_before(index);
            let best = odds::best_guesses(range, guesses);
            let was_best = best.contains(turn.guess);
            let remark = review.as_ref().map(|review| review.guesses[index].words.clone());
            let tiles = Tiles {
                possible: vec![range.numbers()],
                needing_a_lie: Runs::new(),
                best: vec![best.numbers()],
                guessed: Some(turn.guess),
                ink: match turn.answer {
                    Answer::TooHigh => Ink::Coral,
                    Answer::TooLow => Ink::Aqua,
                    Answer::Correct => Ink::Green,
                },
            };
            let answer = phrases::turn(turn);
            ToldMove { answer, remark: remark.filter(|_| !was_best), was_best, tiles }
        };
        let moves = played.turns().iter().enumerate().map(tell).collect();
        let headline = review.map_or_else(|| t!("class-round-unfinished"), |it| it.headline);
        Some(Story { headline, moves, number_line: self.number_line() })
    }

    fn best_after(&mut self, moves: &[i64]) -> Runs {
        let best =
            |played: Match| odds::best_guesses(played.still_possible(), played.guesses_left());
        self.after(moves).map(|played| best(played).numbers()).into_iter().collect()
    }

    fn possible_after(&mut self, moves: &[i64]) -> Runs {
        self.after(moves).map(|played| played.still_possible().numbers()).into_iter().collect()
    }

    fn has_stars(&self) -> bool {
        false
    }

    fn expected_scores(&mut self, skills: &[f64]) -> Vec<f64> {
        let SetUp { range, guesses } = self.dealt.position_before(0);
        skills.iter().map(|&skill| expectation::chance_of_winning(range, guesses, skill)).collect()
    }

    fn title(&self) -> String {
        t!("set-match", number = self.number)
    }

    fn number_line(&self) -> Option<RangeInclusive<i64>> {
        Some(self.dealt.range().numbers())
    }

    fn listed_moves(&self) -> Vec<i64> {
        Vec::new()
    }

    fn name_of(&self, played: i64) -> String {
        played.to_string()
    }
}
