//! The dialogs of a turn: the prompt, a card that has been picked up, and the menu.

use bevy::prelude::*;

use crate::common::typed_words::after_command;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers;
use crate::programs::puzzles::flow::answers::{Act, Go, OpenMenu};
use crate::programs::puzzles::flow::help::hints;
use crate::programs::puzzles::flow::help::practice::{self, Practise};
use crate::programs::puzzles::flow::maker::offers::MakerOffers;
use crate::programs::puzzles::flow::running::{News, RunningPuzzle};
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::flow::words::{facts, phrases};
use crate::programs::puzzles::rules::{Attempt, HeldCard, HelpPolicy, Move};
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{AnyAnswer, Body, Choice, Dialog, DialogKind, Field, Form, ShellAction};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Playing), ask_for_move);
    app.add_systems(PreUpdate, open_menu.run_if(chose(OpenMenu)).in_set(FlowSystems::Act));
}

/// The body of a turn's dialog.
pub struct TurnBody {
    /// What the prompt would say of each card that could be picked up. It keeps room for them all.
    pub cards: Vec<Wording>,
    /// Set while a card is picked up: what the prompt says if a number is picked instead.
    pub without_card: Option<Wording>,
    /// What the stage shows, in words.
    stage: Vec<String>,
}

pub struct Wording {
    pub title: String,
    pub line: String,
}

impl Wording {
    fn of_card(held: HeldCard) -> Self {
        let line = [phrases::meaning(held.card), t!("puzzle-press-again")].join(" ");
        Self { title: phrases::question(held.card), line }
    }
}

impl TurnBody {
    fn of(attempt: &Attempt) -> Self {
        let board = attempt.board();
        let mut stage = facts::lines(board);
        if attempt.spent() > 0 {
            stage.extend(phrases::state_of_play(board));
            stage.push(phrases::spent(attempt));
        }
        let unasked = (1..).zip(board.hand()).filter(|(_, held)| held.answer.is_none());
        stage.extend(unasked.map(|(place, held)| {
            t!("puzzle-card-in-hand", place, question = phrases::question(held.card))
        }));
        let cards =
            board.hand().filter(|held| held.answer.is_none()).map(Wording::of_card).collect();
        Self { cards, without_card: None, stage }
    }
}

impl Body for TurnBody {
    fn lines(&self) -> Vec<String> {
        self.stage.clone()
    }

    fn awaits_second_press(&self) -> bool {
        self.without_card.is_some()
    }

    fn understand(&self, line: &str) -> Option<AnyAnswer> {
        let ask = after_command(line, "ask").map(Act::Ask);
        let explain = after_command(line, "explain").map(Act::Explain);
        ask.or(explain).map(AnyAnswer::new)
    }
}

/// The text that names a card in [`Act::Ask`] and [`Act::Explain`].
pub fn place_of(held: HeldCard) -> String {
    let Move::Ask(place) = held.ask else { return String::new() };
    place.to_string()
}

/// Undo, Hint and Restart.
fn helps(attempt: &Attempt) -> [Choice; 3] {
    let hint = if attempt.was_nudged() { t!("nudge-show-move") } else { t!("hint") };
    [
        Choice::new(t!("puzzle-undo"), Act::Undo).words(&["undo"]),
        Choice::new(hint, Act::Hint),
        answers::restart(),
    ]
}

fn ask_for_move(puzzle: Res<RunningPuzzle>, mut dialogs: ResMut<Dialogs>) {
    let body = || TurnBody::of(&puzzle.attempt);
    let in_window = match &puzzle.news {
        News::Card(held) => card_in_hand(&puzzle, *held),
        News::Nudge(nudge) if hints::is_long(puzzle.attempt.board()) => {
            hints::long_nudge(&puzzle.attempt, *nudge)
        }
        _ if puzzle.attempt.is_practice() => {
            prompt(&puzzle).on_escape(Practise::Leave).body(body())
        }
        _ => prompt(&puzzle).on_escape(Go::Map).body(body()),
    };
    let in_terminal = prompt(&puzzle)
        .lines(commands_to_type(&puzzle))
        .offering(hints::typed_choices())
        .on_escape(ShellAction::Thank);
    dialogs.publish(in_window.or_in_terminal(in_terminal.body(body())));
}

/// A terminal has no buttons, so its first prompt says what else can be typed.
fn commands_to_type(puzzle: &RunningPuzzle) -> Vec<String> {
    if puzzle.news != News::Nothing {
        return Vec::new();
    }
    let attempt = &puzzle.attempt;
    let cards = attempt.board().hand().next().map(|_| t!("puzzle-type-cards"));
    let helps = (attempt.help_policy() != HelpPolicy::Counted).then(|| match puzzle.assigned {
        Some(_) => t!("puzzle-set-type-helps"),
        None => t!("puzzle-type-helps"),
    });
    cards.into_iter().chain(helps).collect()
}

fn prompt(RunningPuzzle { attempt, news, assigned, .. }: &RunningPuzzle) -> Dialog {
    let board = attempt.board();
    let last = attempt.turns().last();
    let mut field = Field::number(t!("your-guess"));
    let mut title = last.map_or_else(|| phrases::motto(attempt.level().host()), phrases::answer);
    let mut said = phrases::reminder(attempt);
    if let Some(challenge) = practice::challenge(attempt) {
        title = t!("hard-pile-title");
        said = Some(challenge);
    }
    match news {
        News::Nothing | News::Answer => {}
        News::Refusal(why) => field.problem = Some(why.clone()),
        News::Undone => title = t!("puzzle-undone"),
        News::Card(held) => {
            title = phrases::question(held.card);
            said = Some(phrases::meaning(held.card));
        }
        News::Nudge(nudge) => {
            title = t!("nudge-title");
            said = Some(hints::nudge(attempt, *nudge));
        }
        News::Hint(hint) => {
            title = t!("hint-try", middle = phrases::played(board, hint.best));
            said = Some(hints::why(hint, board));
            field.text = hint.best.guess().map(|best| best.to_string()).unwrap_or_default();
        }
    }
    let [undo, hint, restart] = helps(attempt);
    // Where Undo and Hint are refused they have no button, but typing them still explains why.
    let offered = |choice: Choice| {
        if attempt.help_policy() == HelpPolicy::Counted { choice.staged() } else { choice }
    };
    let map = assigned.is_none().then(|| answers::to_map().staged());
    let choices = [
        if attempt.is_practice() { practice::leave() } else { offered(undo) },
        offered(hint),
        restart.staged(),
        Choice::new(t!("puzzle-menu"), OpenMenu),
        Choice::new(t!("guess"), Act::Guess).main(),
    ];
    let line = said.into_iter().chain([phrases::request(board)]).collect::<Vec<_>>().join(" ");
    let dialog = Dialog::new(DialogKind::Prompt, title, choices)
        .form(Form::of([field]))
        .line(line)
        .offering(map);
    match last {
        Some(turn) if *news == News::Answer => dialog.tone(phrases::tone(turn)),
        _ => dialog,
    }
}

/// The prompt with a card picked up. It keeps its field and its buttons, so that nothing moves.
fn card_in_hand(puzzle: &RunningPuzzle, held: HeldCard) -> Dialog {
    let board = puzzle.attempt.board();
    let mut numbers = board.possible();
    numbers.retain(|&number| held.card.is_true_of(number));
    let true_of = match phrases::runs(board, &numbers).join(", ") {
        none if none.is_empty() => t!("puzzle-card-true-of-none"),
        numbers => t!("puzzle-card-true-of", numbers),
    };
    let mut body = TurnBody::of(&puzzle.attempt);
    body.stage.insert(0, true_of);
    let motto = phrases::motto(puzzle.attempt.level().host());
    body.without_card = Some(Wording { title: motto, line: phrases::request(board) });

    let mut dialog = prompt(puzzle);
    dialog.lines = vec![Wording::of_card(held).line];
    for main in dialog.choices.iter_mut().filter(|choice| choice.answer.is(Act::Guess)) {
        *main = Choice::new(t!("puzzle-ask"), Act::AskOrGuess(place_of(held))).main();
    }
    dialog.on_escape(Act::PutCardBack).body(body)
}

/// Opens the menu, which holds all that a small screen has no room for.
fn open_menu(puzzle: Res<RunningPuzzle>, maker: MakerOffers, mut dialogs: ResMut<Dialogs>) {
    let attempt = &puzzle.attempt;
    let board = puzzle.attempt.board();
    let cards = board
        .hand()
        .filter(|held| held.answer.is_none())
        .map(|held| Choice::new(phrases::question(held.card), Act::Explain(place_of(held))));
    let may_help = attempt.help_policy() != HelpPolicy::Counted;
    let [undo, hint, restart] = helps(attempt);
    let helps = if may_help { vec![undo, hint] } else { Vec::new() };
    let elsewhere = may_help.then_some(restart).into_iter().chain([answers::way_out(&puzzle)]);
    let elsewhere = elsewhere.chain(attempt.is_practice().then(practice::leave));
    let is_free = puzzle.assigned.is_none();
    let elsewhere: Vec<_> = if is_free { elsewhere.collect() } else { Vec::new() };
    let [rule, _] = phrases::rules(attempt.level().host());
    let title = t!("puzzle-menu-title", level = phrases::level(attempt.level()));
    let menu = Dialog::closing(title, ShellAction::Close)
        .line(rule)
        .lines(facts::lines(board))
        .lines(if attempt.turns().is_empty() { Vec::new() } else { phrases::state_of_play(board) })
        .line(phrases::target_and_stars(attempt))
        .lines((may_help && is_free && !attempt.is_practice()).then(|| t!("puzzle-help-costs")))
        .offering(cards.chain(helps).chain(elsewhere).map(Choice::aside));
    dialogs.interrupt(maker.menu(menu, &puzzle));
}
