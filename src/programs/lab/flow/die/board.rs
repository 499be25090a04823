//! The board: the chart, the verdict, and the ways to bring throws to it.

use bevy::prelude::*;

use super::bench::{Act, Bench, ByHand, DieState, SCREEN, Source, Trial, face_name, is_coin};
use super::forms::die_choice;
use super::refusal;
use crate::common::random::Bounds;
use crate::common::words::t;
use crate::programs::lab::flow::readings::{group_name, summary_lines};
use crate::programs::lab::flow::verdicts;
use crate::programs::lab::rules::reading::ReadSummary;
use crate::programs::lab::rules::{Histogram, Judgement, Verdict};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, DialogKind, ShellAction, Tone};
use crate::shell::files::{PickFile, Upload};
use crate::shell::schedule::FlowSystems;

/// A die with more faces has no keys: its throws are pasted.
const MOST_KEYS: u128 = 20;
/// Only this many of the worst groups get a tile. The rest are only counted.
const MOST_TILES: usize = 120;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(DieState::Board), show_board);
    app.add_systems(PreUpdate, act.run_if(in_state(SCREEN)).in_set(FlowSystems::Act));
}

pub struct Board {
    pub chart: Histogram,
    pub faces: Vec<String>,
    pub has_band: bool,
    /// One for all the throws together, and then one for each group, the least fair first.
    pub tiles: Vec<Tile>,
    /// How the groups stand, and what was read.
    pub summary: Option<String>,
    pub notes: Vec<String>,
}

pub struct Tile {
    pub part: Option<usize>,
    pub name: String,
    pub verdict: Verdict,
    /// The verdict in words.
    pub says: String,
    pub has_odd_order: bool,
    pub is_shown: bool,
}

impl Board {
    fn of(judgement: &Judgement, part: Option<usize>) -> Self {
        let die = &judgement.part(part).fairness;
        let bounds = judgement.bounds;
        let faces = (0..die.counts.len()).map(|place| face_name(bounds, place)).collect();
        Self {
            chart: Histogram::of_die(die, bounds),
            faces,
            has_band: die.verdict != Verdict::TooFew,
            tiles: Vec::new(),
            summary: None,
            notes: Vec::new(),
        }
    }

    /// The chart in words.
    pub fn counts(&self) -> String {
        verdicts::counts(
            self.faces.iter().cloned().zip(self.chart.bars.iter().map(|bar| bar.draws as u64)),
        )
    }
}

impl Tile {
    pub fn label(&self) -> String {
        t!("verdict-named", name = self.name, verdict = self.says)
    }
}

impl Body for Board {
    fn lines(&self) -> Vec<String> {
        [self.counts()].into_iter().chain(self.summary.clone()).chain(self.notes.clone()).collect()
    }

    fn is_ongoing(&self) -> bool {
        true
    }
}

/// The board's dialog, or `None` while a file is still to be read.
fn dialog(bench: &Bench) -> Option<Dialog> {
    match &bench.trial {
        Trial::ByHand(by_hand) => Some(of_hand(by_hand)),
        Trial::File(source) => Some(match (source.outcome.as_ref()?, &source.summary) {
            (Ok(judgement), summary) => of_file(source, judgement, summary.as_ref()?),
            (Err(why), _) => refusal::dialog(source, why),
        }),
    }
}

fn frame(title: String, bounds: Bounds, verdict: Verdict) -> Dialog {
    let choices = [
        Choice::new(t!("die-choose-file"), Act::ChooseFile).aside().picking_file(),
        die_choice(bounds),
        Choice::new(t!("die-undo"), Act::Undo).words(&["u"]),
        Choice::new(t!("die-paste"), Act::To(DieState::Paste)).main(),
    ];
    let tone = if verdict == Verdict::Unfair { Tone::Bad } else { Tone::Plain };
    Dialog::new(DialogKind::Question, title, choices).tone(tone).on_escape(ShellAction::Leave)
}

fn start_again() -> Choice {
    Choice::new(t!("die-clear"), Act::Clear).aside()
}

fn of_hand(by_hand: &ByHand) -> Dialog {
    let judgement = by_hand.judge();
    let bounds = by_hand.bounds;
    let verdict = judgement.whole.fairness.verdict;
    let has_keys = bounds.width() <= MOST_KEYS;
    let title = match verdict {
        Verdict::TooFew => t!("die-question"),
        _ if by_hand.is_wolfs() => verdicts::named(&t!("die-wolf"), verdict),
        _ if is_coin(bounds) => verdicts::named(&t!("die-coin"), verdict),
        _ => verdicts::title(&judgement, None),
    };
    let mut board = Board::of(&judgement, None);
    board.notes.extend(by_hand.is_wolfs().then(|| t!("die-wolf-story")));
    let key = |(place, face): (usize, &String)| {
        let number = (bounds.low() + place as i64).to_string();
        let digit = if number == "10" && bounds.low() > 0 { "0" } else { &number };
        Choice::new(face.clone(), Act::Tap(place)).staged().words(&[digit])
    };
    let keys: Vec<_> =
        if has_keys { board.faces.iter().enumerate().map(key).collect() } else { Vec::new() };
    let counts =
        has_keys.then(|| Choice::new(t!("die-type-counts"), Act::To(DieState::Counts)).aside());
    let other = if by_hand.is_empty() {
        Choice::new(t!("die-wolf"), Act::TryWolfs).aside()
    } else {
        start_again()
    };
    let advice = if has_keys { t!("die-advice") } else { t!("die-advice-no-keys") };
    let mut dialog = frame(title, bounds, verdict).offering(keys.into_iter().chain(counts));
    dialog.choices.push(other);
    let reasons = verdicts::reasons(&judgement.whole, |place| face_name(bounds, place));
    dialog.lines(if by_hand.is_empty() { vec![advice] } else { reasons }).body(board)
}

fn of_file(source: &Source, judgement: &Judgement, summary: &ReadSummary) -> Dialog {
    let shown = judgement.part(source.shown);
    let bounds = judgement.bounds;
    let tile = |part: Option<usize>| {
        let judged = judgement.part(part);
        let verdict = judged.fairness.verdict;
        let has_odd_order = judged.pattern.is_some() && verdict <= Verdict::LooksFair;
        Tile {
            part,
            name: part.map_or_else(|| t!("die-all"), |group| group_name(&judgement.names[group])),
            verdict,
            says: if has_odd_order { t!("die-odd-order") } else { verdicts::word(verdict) },
            has_odd_order,
            is_shown: part == source.shown,
        }
    };
    let mut board = Board::of(judgement, source.shown);
    board.notes = vec![summary_lines(summary).join(" ")];
    if !judgement.groups.is_empty() {
        let groups = judgement.ranking().into_iter().take(MOST_TILES).map(Some);
        board.tiles = [None].into_iter().chain(groups).map(tile).collect();
        board.summary = verdicts::standing_out(judgement);
        let more = judgement.groups.len().saturating_sub(MOST_TILES);
        board.notes.extend((more > 0).then(|| t!("die-more-groups", more)));
    }
    let title = verdicts::title(judgement, source.shown);
    let mut dialog = frame(title, bounds, shown.fairness.verdict).offering([Choice::new(
        t!("die-columns"),
        Act::To(DieState::Columns),
    )
    .aside()]);
    dialog.choices.push(start_again());
    dialog.lines(verdicts::reasons(shown, |place| face_name(bounds, place))).body(board)
}

fn show_board(
    bench: Res<Bench>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<DieState>>,
) {
    match dialog(&bench) {
        Some(dialog) => dialogs.publish(dialog),
        None => next.set(DieState::Reading),
    }
}

fn act(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut bench: ResMut<Bench>,
    mut dialogs: ResMut<Dialogs>,
    state: Res<State<DieState>>,
    mut next: ResMut<NextState<DieState>>,
) {
    let Some(act) = reply.answer::<Act>() else { return };
    match act {
        Act::Tap(place) => bench.tap(*place),
        Act::Undo => bench.undo(),
        Act::Clear => bench.start_with(Vec::new()),
        Act::TryWolfs => bench.try_wolfs(),
        Act::Show(part) => bench.source().into_iter().for_each(|source| source.shown = *part),
        Act::Paste(text) => {
            return commands.trigger(Upload::holding(String::new(), text.clone().into()));
        }
        Act::ChooseFile => return commands.trigger(PickFile),
        Act::To(state) => return next.set(*state),
    }
    // The dialog stays the same one, or a quick second tap on a face would be dropped.
    match dialog(&bench) {
        Some(dialog) if *state == DieState::Board => dialogs.amend(dialog),
        _ => next.set(DieState::Board),
    }
}
