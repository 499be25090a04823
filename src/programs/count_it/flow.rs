//! The counter's states, its buttons and its clock.

use bevy::prelude::*;
use rand::rngs::ChaCha12Rng;

use super::rules::{Colour, Count, Direction, Refusal};
use crate::common::errors::LocalizedError;
use crate::common::parsing::number::NumberError;
use crate::common::random::pick;
use crate::common::text::quoted;
use crate::common::words::t;
use crate::shell::clock::alarm::WakeIn;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, DialogKind, Field, Form, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{Screen, remove_resource};

pub const SCREEN: Screen = Screen::Program("count-it");

pub fn plugin(app: &mut App) {
    use CountState::*;
    app.add_sub_state::<CountState>().add_systems(OnExit(SCREEN), remove_resource::<Counter>);
    app.add_systems(OnEnter(SCREEN), set_up).add_systems(OnEnter(Rounding), tell_rounding);
    for state in [Ready, Counting, Stopped, Done] {
        app.add_systems(OnEnter(state), show_counter);
    }
    app.add_systems(
        PreUpdate,
        (keep_time.run_if(in_state(Counting)), take_button)
            .chain()
            .run_if(in_state(SCREEN))
            .in_set(FlowSystems::Act),
    );
    app.add_systems(Update, sleep_until_next_number.run_if(in_state(Counting)));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
enum CountState {
    #[default]
    Ready,
    Rounding,
    Counting,
    Stopped,
    Done,
}

#[derive(Clone, Copy)]
enum Button {
    Count,
    CountToFarEnd,
    Stop,
    Reset,
    Down,
    Tab { is_countdown: bool },
}

/// The number on show.
pub struct Face {
    pub digits: String,
    pub colour: Colour,
}

impl Body for Face {
    fn lines(&self) -> Vec<String> {
        vec![self.digits.clone()]
    }
}

#[derive(Resource)]
struct Counter {
    is_countdown: bool,
    direction: Direction,
    typed: String,
    refusal: Option<Refusal>,
    count: Count,
    colour: Colour,
    rng: ChaCha12Rng,
}

impl Counter {
    fn face(&self) -> Face {
        let number = self.count.number();
        let digits = if self.is_countdown { format!("00:{number:02}") } else { number.to_string() };
        Face { digits, colour: self.colour }
    }

    fn reset(&mut self) -> CountState {
        self.typed.clear();
        self.count = if self.is_countdown { Count::COUNTDOWN } else { Count::from_zero_to(0) };
        CountState::Ready
    }

    /// Resumes the count if the target has not changed, and otherwise starts a new one.
    fn start(&mut self, state: CountState) -> CountState {
        let is_held = !matches!(state, CountState::Ready | CountState::Done);
        let (count, was_rounded) = match self.direction.read_target(&self.typed) {
            _ if self.is_countdown => (Count::COUNTDOWN, false),
            Err(Refusal { cause: NumberError::Empty, .. }) if is_held => (self.count, false),
            Ok(target) => (Count::from_zero_to(target.number), target.was_rounded),
            Err(refusal) => {
                self.refusal = Some(refusal);
                self.typed.clear();
                return if is_held { state } else { self.reset() };
            }
        };
        if !is_held || count.target() != self.count.target() {
            self.count = count;
        }
        if was_rounded { CountState::Rounding } else { self.running_state() }
    }

    fn running_state(&self) -> CountState {
        if self.count.until_next().is_some() { CountState::Counting } else { CountState::Done }
    }
}

fn set_up(mut commands: Commands, launch: Res<Launch>) {
    let mut rng = launch.code_or_fresh().rng_for("count-it");
    commands.insert_resource(Counter {
        is_countdown: false,
        direction: Direction::Up,
        typed: String::new(),
        refusal: None,
        count: Count::from_zero_to(0),
        colour: *pick(&mut rng, &Colour::ALL),
        rng,
    });
}

fn show_counter(
    counter: Res<Counter>,
    state: Res<State<CountState>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let targets = counter.direction.targets();
    let advice = t!("count-advice", low = targets.start(), high = targets.end());
    let target = counter.count.target();
    let status = match (**state, counter.is_countdown) {
        (CountState::Stopped, _) => t!("count-stopped"),
        (CountState::Done, true) => t!("countdown-done"),
        (CountState::Done, false) => t!("count-done", target),
        (CountState::Ready, true) => t!("countdown-ready"),
        (CountState::Ready, false) => advice.clone(),
        (CountState::Rounding | CountState::Counting, _) => t!("count-running", target),
    };
    let tab = |label, is_countdown| {
        Choice::new(label, Button::Tab { is_countdown })
            .switch(counter.is_countdown == is_countdown)
    };
    let mut choices = vec![tab(t!("count-tab"), false), tab(t!("countdown-tab"), true)];
    let mut form = Form::default();
    if !counter.is_countdown {
        choices.push(
            Choice::new(t!("count-down"), Button::Down)
                .switch(counter.direction == Direction::Down),
        );
        let problem = counter.refusal.as_ref().map(|refusal| match &refusal.cause {
            cause @ NumberError::OutOfRange(..) => cause.sentence(),
            cause => format!("{} {advice}", cause.sentence()),
        });
        form = Form::of([Field::number(t!("count-target")).refusing(&counter.typed, problem)]);
    }
    if counter.refusal.as_ref().is_some_and(|refusal| refusal.is_too_far) {
        choices.push(Choice::new(
            t!("count-to", target = counter.direction.far_end()),
            Button::CountToFarEnd,
        ));
    }
    choices.extend([
        Choice::new(t!("count-reset"), Button::Reset),
        Choice::new(t!("stop"), Button::Stop),
        Choice::new(t!("count"), Button::Count).main(),
    ]);
    let dialog = Dialog::new(DialogKind::Prompt, t!("count-it-title"), choices).form(form);
    let dialog = dialog.line(status).body(counter.face()).on_escape(ShellAction::Leave);
    dialogs.publish(if *state == CountState::Done { dialog.won() } else { dialog });
}

fn tell_rounding(mut counter: ResMut<Counter>, mut dialogs: ResMut<Dialogs>) {
    let target = counter.count.target();
    let notice = Dialog::closing(t!("count-rounding"), Button::Count);
    dialogs.publish(notice.line(t!("count-rounded", typed = quoted(&counter.typed), target)));
    counter.typed = target.to_string();
}

fn keep_time(
    time: Res<Time<Real>>,
    mut counter: ResMut<Counter>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<CountState>>,
) {
    let before = counter.count.number();
    counter.count.pass(time.delta());
    if counter.count.number() != before {
        counter.colour = *pick(&mut counter.rng, &Colour::ALL);
        dialogs.amend_body(counter.face());
    }
    if counter.count.until_next().is_none() {
        next.set(CountState::Done);
    }
}

fn sleep_until_next_number(counter: Res<Counter>, mut alarm: MessageWriter<WakeIn>) {
    alarm.write_batch(counter.count.until_next().map(WakeIn));
}

fn take_button(
    reply: Res<CurrentReply>,
    state: Res<State<CountState>>,
    mut counter: ResMut<Counter>,
    mut next: ResMut<NextState<CountState>>,
) {
    let Some(&button) = reply.answer() else { return };
    counter.refusal = None;
    if let Some(typed) = reply.values().first() {
        counter.typed.clone_from(typed);
    }
    next.set(match button {
        Button::Count => counter.start(**state),
        Button::CountToFarEnd => {
            counter.typed = counter.direction.far_end().to_string();
            counter.start(**state)
        }
        Button::Stop if *state == CountState::Counting => CountState::Stopped,
        Button::Reset => counter.reset(),
        Button::Down => {
            let is_up = counter.direction == Direction::Up;
            counter.direction = if is_up { Direction::Down } else { Direction::Up };
            if *state == CountState::Done { CountState::Ready } else { **state }
        }
        Button::Tab { is_countdown } if counter.is_countdown != is_countdown => {
            counter.is_countdown = is_countdown;
            counter.reset()
        }
        Button::Stop | Button::Tab { .. } => return,
    });
}
