//! What a day's puzzle adds to the host's rule, and the screen that its first try ends on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use crate::common::words::t;
use crate::programs::puzzles::flow::answers::{Go, PlayDayAgain, Show};
use crate::programs::puzzles::flow::running::RunningPuzzle;
use crate::programs::puzzles::flow::saving::days::FinishedDay;
use crate::programs::puzzles::flow::start::LevelName;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy};
use crate::save::Saves;
use crate::shell::clock::calendar::day_in_digits;
use crate::shell::dialog::{Choice, Dialog, DialogKind, Rank, Tone};
use crate::shell::hub::day_result::{Countdown, DayClock, DayResult, TileRow, done_and_share};
use crate::shell::launch::{Launch, address};
use crate::shell::platform::PageUrl;

#[derive(SystemParam)]
pub struct DayScreens<'w> {
    saves: Res<'w, Saves>,
    clock: DayClock<'w>,
    launch: Res<'w, Launch>,
    page_url: Option<Res<'w, PageUrl>>,
}

impl DayScreens<'_> {
    /// Adapts the dialog that tells the host's rule, if the puzzle is a day's. A window shows a
    /// finished day's ending instead.
    pub fn meeting(&self, usual: Dialog, puzzle: &RunningPuzzle) -> Dialog {
        let attempt = &puzzle.attempt;
        let Some(day) = day_of(puzzle) else { return usual };
        let dialog = usual
            .lines((day > self.clock.today()).then(|| t!("daily-tomorrow")))
            .offering(day_before(day));
        match FinishedDay::of(self.saves.player(), day) {
            _ if attempt.help_policy() == HelpPolicy::Counted => {
                dialog.line(t!("puzzle-first-try"))
            }
            None => dialog.line(t!("daily-earlier")),
            Some(finished) => {
                let in_terminal = dialog.line(t!("puzzle-played-already"));
                let in_terminal = in_terminal.lines(self.terminal_lines(&finished, attempt));
                self.result(&finished, attempt).or_in_terminal(in_terminal)
            }
        }
    }

    /// Adapts the dialog that ends an attempt, if that is a day's first try. The result keeps all
    /// that `usual` says after its verdict, and its ways to learn more or to challenge a friend.
    pub fn ending(&self, usual: Dialog, puzzle: &RunningPuzzle) -> Dialog {
        let attempt = &puzzle.attempt;
        let finished = day_of(puzzle).and_then(|day| FinishedDay::of(self.saves.player(), day));
        let (Some(finished), HelpPolicy::Counted, Some(in_terminal)) =
            (finished, attempt.help_policy(), usual.for_terminal())
        else {
            return usual;
        };
        let result = self
            .result(&finished, attempt)
            .lines(usual.lines.into_iter().skip(1))
            .offering(usual.choices.into_iter().filter_map(kept_in_result))
            .or_in_terminal(in_terminal.lines(self.terminal_lines(&finished, attempt)));
        Dialog { ending: usual.ending, ..result }
    }

    /// `attempt` is any attempt at the day's puzzle: it gives only the host and the target.
    fn result(&self, finished: &FinishedDay, attempt: &Attempt) -> Dialog {
        let stars = finished.stars();
        let (title, tone) = match stars {
            0 => (t!("puzzle-not-solved"), Tone::Plain),
            _ => (phrases::solved_for(attempt.unit(), finished.cost(), stars), Tone::Good),
        };
        let practise = Choice::new(t!("puzzle-practise"), PlayDayAgain).aside();
        let is_past = finished.day < self.clock.today();
        let todays = Choice::new(t!("puzzles-standing-today"), Go::Level("today".into()));
        let other_days = day_before(finished.day).into_iter().chain(is_past.then_some(todays));
        let rows = vec![row(finished)];
        Dialog::new(DialogKind::Notice, title, done_and_share(self.to_share(finished, attempt)))
            .tone(tone)
            .line(phrases::level(attempt.level()))
            .offering([practise].into_iter().chain(other_days.map(Choice::aside)))
            .body(DayResult { stars: Some(stars), rows, countdown: self.countdown() })
            .on_escape(Go::Map)
    }

    fn terminal_lines(&self, finished: &FinishedDay, attempt: &Attempt) -> Vec<String> {
        let shared = self.to_share(finished, attempt);
        shared.lines().map(String::from).chain([self.countdown().in_words()]).collect()
    }

    /// The first try as text for a chat. It gives away no move.
    fn to_share(&self, finished: &FinishedDay, attempt: &Attempt) -> String {
        let level = attempt.level();
        let day = day_in_digits(finished.day);
        let host = phrases::host(level.host());
        let target = attempt.target();
        let heading = if finished.marks.won {
            let amount = phrases::amount(attempt.unit(), finished.cost());
            t!("puzzle-share-solved", day, host, amount, target)
        } else {
            t!("puzzle-share-lost", day, host, target)
        };
        let launch = Launch::new(self.launch.entry, LevelName::of(level));
        let link = address::link(self.page_url.as_deref(), &launch);
        [heading, row(finished).to_share(), link].join("\n")
    }

    fn countdown(&self) -> Countdown {
        self.clock.countdown(self.launch.entry, |streak, wait| match wait {
            Some((hours, minutes)) => t!("puzzle-next-day", streak, hours, minutes),
            None => t!("puzzle-day-ready", streak),
        })
    }
}

/// A day that a class or a challenge assigned is played as any other level is.
fn day_of(puzzle: &RunningPuzzle) -> Option<Date> {
    if puzzle.assigned.is_some() { None } else { puzzle.attempt.level().day() }
}

fn day_before(day: Date) -> Option<Choice> {
    let before = day.yesterday().ok()?;
    Some(Choice::new(t!("puzzle-day-before"), Go::Level(before.to_string())))
}

fn row(finished: &FinishedDay) -> TileRow {
    let was_best = finished.marks.was_best.clone();
    let best = was_best.iter().filter(|best| **best).count();
    let spoken = t!("puzzle-best-moves", best, moves = was_best.len());
    TileRow { was_best, stars: finished.stars(), spoken }
}

/// Share is the result's main button, so Review stands beside it. Practise and Done replace the
/// other buttons.
fn kept_in_result(choice: Choice) -> Option<Choice> {
    if choice.answer.is(Show(PuzzleState::Review)) {
        return Some(Choice { rank: Rank::Plain, ..choice });
    }
    (choice.rank == Rank::Aside).then_some(choice)
}
