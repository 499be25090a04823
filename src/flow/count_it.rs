//! Count It: a count that runs by the real clock, and a countdown.

use bevy::prelude::*;
use rand::rngs::ChaCha12Rng;

use super::FlowSystems;
use super::alarm::WakeIn;
use super::catalogue::Program;
use super::dialog::{Action, Body, Choice, Dialog, Field};
use super::launch::Launch;
use super::screen::{Screen, leave, opens};
use super::stack::{Dialogs, Heard, Topic, chose};
use crate::rules::count_it::{Colour, Count, Direction, Refusal};
use crate::rules::number::NumberError;
use crate::rules::random::pick;
use crate::rules::text::{quoted, sentence};

const COUNT: Action = Action::Ok;
const STOP: Action = Action::Pick(0);
const RESET: Action = Action::Pick(1);
const COUNTER_TAB: Action = Action::Pick(2);
const COUNTDOWN_TAB: Action = Action::Pick(3);
const DOWN: Action = Action::Pick(4);
const TO_FAR_END: Action = Action::Pick(5);

pub fn plugin(app: &mut App) {
    use CountState::*;
    app.add_sub_state::<CountState>().add_observer(opens(Program::CountIt, Screen::CountIt));
    app.add_systems(OnEnter(Screen::CountIt), set_up).add_systems(OnEnter(Rounding), tell_rounding);
    for state in [Ready, Counting, Stopped, Done] {
        app.add_systems(OnEnter(state), show_counter);
    }
    app.add_systems(
        PreUpdate,
        (keep_time.run_if(in_state(Counting)), take_button, leave.run_if(chose(Action::Back)))
            .chain()
            .run_if(in_state(Screen::CountIt))
            .in_set(FlowSystems::Act),
    );
    app.add_systems(Update, sleep_until_next_number.run_if(in_state(Counting)));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::CountIt)]
enum CountState {
    #[default]
    Ready,
    Rounding,
    Counting,
    Stopped,
    Done,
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
    fn face(&self) -> Body {
        let number = self.count.number();
        let digits = if self.is_countdown { format!("00:{number:02}") } else { number.to_string() };
        Body::Counter(digits, self.colour)
    }

    fn reset(&mut self) -> CountState {
        self.typed.clear();
        self.count = if self.is_countdown { Count::COUNTDOWN } else { Count::from_zero_to(0) };
        CountState::Ready
    }

    /// Carries on if the target is the one being counted to, and else starts again.
    fn start(&mut self, state: CountState) -> CountState {
        let (count, was_rounded) = match self.direction.read_target(&self.typed) {
            _ if self.is_countdown => (Count::COUNTDOWN, false),
            Ok(target) => (Count::from_zero_to(target.number), target.was_rounded),
            Err(refusal) => {
                self.refusal = Some(refusal);
                return self.reset();
            }
        };
        if matches!(state, CountState::Ready | CountState::Done)
            || count.target() != self.count.target()
        {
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
    let advice = format!("Type a target from {} to {}.", targets.start(), targets.end());
    let status = match (**state, counter.is_countdown) {
        (CountState::Stopped, _) => "Stopped. Count carries on.".into(),
        (CountState::Done, true) => "Time is up!".into(),
        (CountState::Done, false) => format!("Counted to {}!", counter.count.target()),
        (CountState::Ready, true) => "Twenty seconds, when you press Count.".into(),
        (CountState::Ready, false) => advice.clone(),
        _ => format!("Counting to {}.", counter.count.target()),
    };
    let mut choices = vec![
        Choice::new("Counter", COUNTER_TAB).switch(!counter.is_countdown),
        Choice::new("Countdown", COUNTDOWN_TAB).switch(counter.is_countdown),
    ];
    let mut fields = Vec::new();
    if !counter.is_countdown {
        choices.push(Choice::new("Down", DOWN).switch(counter.direction == Direction::Down));
        let problem = counter.refusal.as_ref().map(|refusal| match &refusal.cause {
            cause @ NumberError::OutOfRange(..) => sentence(cause),
            cause => format!("{} {advice}", sentence(cause)),
        });
        fields.push(Field { text: counter.typed.clone(), problem, ..Field::number("Target") });
    }
    if counter.refusal.as_ref().is_some_and(|refusal| refusal.is_too_far) {
        choices.push(Choice::new(format!("Count to {}", counter.direction.far_end()), TO_FAR_END));
    }
    choices.extend([
        Choice::new("Reset", RESET),
        Choice::new("Stop", STOP),
        Choice::new("Count", COUNT).main(),
    ]);
    let dialog = Dialog { choices, ..Dialog::prompt("Count It", fields, "") };
    let dialog = dialog.line(status).body(counter.face()).on_escape(Action::Back);
    dialogs.publish(if *state == CountState::Done { dialog.won() } else { dialog });
}

fn tell_rounding(mut counter: ResMut<Counter>, mut dialogs: ResMut<Dialogs>) {
    let target = counter.count.target().to_string();
    let notice = Dialog::notice("Only whole numbers count")
        .line(format!("{} is rounded to {target}.", quoted(&counter.typed)));
    dialogs.publish(notice.on_escape(Action::Ok));
    counter.typed = target;
}

fn keep_time(
    time: Res<Time<Real>>,
    (mut counter, mut dialogs): (ResMut<Counter>, ResMut<Dialogs>),
    mut next: ResMut<NextState<CountState>>,
) {
    let before = counter.count.number();
    counter.count.pass(time.delta());
    if counter.count.number() != before {
        counter.colour = *pick(&mut counter.rng, &Colour::ALL);
        dialogs.update_body(counter.face());
    }
    if counter.count.until_next().is_none() {
        next.set(CountState::Done);
    }
}

fn sleep_until_next_number(counter: Res<Counter>, mut alarm: MessageWriter<WakeIn>) {
    alarm.write_batch(counter.count.until_next().map(WakeIn));
}

fn take_button(
    (heard, state): (Res<Heard>, Res<State<CountState>>),
    mut counter: ResMut<Counter>,
    mut next: ResMut<NextState<CountState>>,
) {
    let Some(reply) = heard.about(Topic::Base) else { return };
    counter.refusal = None;
    if let Some(typed) = reply.values.first() {
        counter.typed.clone_from(typed);
    }
    next.set(match reply.action {
        COUNT => counter.start(**state),
        TO_FAR_END => {
            counter.typed = counter.direction.far_end().to_string();
            counter.start(**state)
        }
        STOP if *state == CountState::Counting => CountState::Stopped,
        RESET => counter.reset(),
        DOWN => {
            let is_up = counter.direction == Direction::Up;
            counter.direction = if is_up { Direction::Down } else { Direction::Up };
            counter.reset()
        }
        COUNTER_TAB | COUNTDOWN_TAB if counter.is_countdown != (reply.action == COUNTDOWN_TAB) => {
            counter.is_countdown ^= true;
            counter.reset()
        }
        _ => return,
    });
}
