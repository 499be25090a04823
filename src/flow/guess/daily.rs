//! The Daily's dialogs: which day it is, what to share, and the way to earlier days.

use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;

use super::GameState;
use super::review::percent;
use crate::flow::FlowSystems;
use crate::flow::calendar::{Calendar, Today};
use crate::flow::catalogue::Program;
use crate::flow::dialog::{Action, Choice, Dialog, Field};
use crate::flow::launch::Launch;
use crate::flow::screen::Requested;
use crate::flow::stack::{Dialogs, Heard, Topic, chose};
use crate::rules::code::GameCode;
use crate::rules::daily_history::DailyHistory;
use crate::rules::guess::{Game, Mode, Review, Verdict};
use crate::rules::text::{counted, printable, quoted, sentence, trimmed};

pub const LEGEND: &str = "+ is a best guess and - is any other; * found the number and x did not.";

pub fn plugin(app: &mut App) {
    let asked = in_state(GameState::Rules).and_then(chose(Action::Pick(0)));
    app.add_systems(PreUpdate, (ask_for_day.run_if(asked), open_day).in_set(FlowSystems::Act));
}

pub fn code_of(day: Date) -> GameCode {
    GameCode::new(&day.to_string()).expect("a date is a short text")
}

pub fn day_of(game: &Game) -> Option<Date> {
    game.code().as_typed().parse().ok().filter(|_| game.mode() == Mode::Daily)
}

/// The Daily of the day that `text` names. Today's has no code, and so it counts.
pub fn launch(text: &str, today: Date) -> Result<Launch, String> {
    let day = Date::strptime("%Y-%m-%d", trimmed(text))
        .map_err(|_| format!("{} is not a date like {today}", quoted(text)))?;
    if day > today {
        return Err(format!("{day} has not come yet: today is {today}"));
    }
    Ok(Launch { code: (day < today).then(|| code_of(day)), ..Launch::new(Program::Daily) })
}

/// What is said before the first match, or instead of it.
pub fn rules(day: Date, today: &Today, history: &DailyHistory) -> Dialog {
    let title = format!("Daily, {}", day.strftime("%-d %B %Y"));
    let mut dialog = match history.result(day).filter(|_| day == today.date) {
        Some(result) => Dialog {
            lines: result.lines().map(printable).collect(),
            copy: Some(result.into()),
            choices: vec![Choice::new("OK", Action::Back).main()],
            ..Dialog::notice("You have played today")
        }
        .line(standing(today, history))
        .on_escape(Action::Back),
        None if day < today.date => {
            Dialog::notice(title).line("An earlier day, for practice. It does not count.")
        }
        None => Dialog::notice(title)
            .line("Five matches, the same for everybody today. There are no hints.")
            .line("You get one attempt. If you leave, your place is kept."),
    };
    dialog.choices.push(Choice::new("Earlier days", Action::Pick(0)).aside());
    dialog
}

/// The streak, and the time to the next Daily.
pub fn standing(today: &Today, history: &DailyHistory) -> String {
    let streak = counted(history.streak_on(today.date), "day", "days");
    if history.result(today.date).is_none() {
        return format!("Streak: {streak}. Today's Daily is ready.");
    }
    let minutes = (today.seconds_left + 59) / 60;
    format!("Streak: {streak}. The next Daily is in {} h {} min.", minutes / 60, minutes % 60)
}

/// A finished Daily, in a text that gives away no number, nor even the way that a guess missed.
pub fn result(game: &Game) -> String {
    let reviews = game.played().iter().filter_map(|played| Review::of(played.record.as_ref()?));
    let row = |review: Review| {
        let marks = review
            .guesses
            .iter()
            .map(|judged| if judged.verdict == Verdict::Best { "+ " } else { "- " });
        format!("\n{}{}", marks.collect::<String>(), if review.won { '*' } else { 'x' })
    };
    format!(
        "Hunch Daily {}: won {} of {}, accuracy {}{}",
        game.code(),
        game.wins(),
        game.played().len(),
        percent(game.totals().accuracy().unwrap_or_default()),
        reviews.map(row).collect::<String>()
    )
}

fn day_prompt(today: Date, field: Field) -> Dialog {
    let preset = |(name, days): (&'static str, i32)| {
        (name, vec![today.saturating_sub(days.days()).to_string()])
    };
    let presets = [("Yesterday", 1), ("2 days ago", 2), ("A week ago", 7)].map(preset).into();
    let prompt = Dialog::prompt("Play an earlier day", vec![field], "Play");
    Dialog { presets, ..prompt }.line("Type it as year-month-day.").on_escape(Action::Back)
}

fn ask_for_day(calendar: Res<Calendar>, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(Topic::Day, day_prompt(calendar.today().date, Field::text("Date")));
}

fn open_day(
    heard: Res<Heard>,
    calendar: Res<Calendar>,
    mut dialogs: ResMut<Dialogs>,
    mut requested: ResMut<Requested>,
) {
    let Some(reply) = heard.about(Topic::Day).filter(|reply| reply.action == Action::Ok) else {
        return;
    };
    let today = calendar.today().date;
    match launch(reply.value(0), today) {
        Ok(launch) => *requested = Requested::Program(launch),
        Err(why) => {
            let field = Field { problem: Some(sentence(why)), ..Field::text("Date") };
            dialogs.interrupt(Topic::Day, day_prompt(today, field).holding(&reply.values));
        }
    }
}
