//! The terminal front end: prints the top dialog, reads a line, and replies.

mod input;

use std::io::{self, BufRead, Write};

use anstyle::{AnsiColor, Style};
use bevy::prelude::*;

use crate::flow::dialog::{Action, Dialog, Kind, Reply, Tone};
use crate::flow::screen::InTerminal;
use crate::flow::stack::Dialogs;
use crate::rules::number::read_integer;
use crate::rules::text::{either, folded, trimmed};
use input::{Line, read_line};

const CANCEL_WORDS: [&str; 3] = ["CANCEL", "QUIT", "Q"];

/// Plays until the flow exits. The output carries colour codes: strip them with `anstream`.
pub fn play(mut app: App, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let mut terminal = Terminal { input, output };
    app.insert_resource(InTerminal);
    loop {
        app.update();
        if app.should_exit().is_some() {
            return terminal.output.flush();
        }
        let top = app.world().resource::<Dialogs>().top();
        if let Some(dialog) = top.filter(|dialog| dialog.kind != Kind::Progress) {
            let reply = terminal.present(dialog)?;
            app.world_mut().write_message(reply);
        }
    }
}

struct Terminal<R, W> {
    input: R,
    output: W,
}

/// What came of one request for input.
enum Typed {
    Chose(Action),
    Text(String),
}

impl<R: BufRead, W: Write> Terminal<R, W> {
    fn present(&mut self, dialog: &Dialog) -> io::Result<Reply> {
        writeln!(self.output)?;
        for (tone, line) in dialog.transcript() {
            self.say(tone, &line)?;
        }
        match dialog.kind {
            Kind::Notice | Kind::Progress => {
                Ok(dialog.reply(dialog.main_action().unwrap_or(Action::Ok), Vec::new()))
            }
            Kind::Question => Ok(dialog.reply(self.ask_for_choice(dialog)?, Vec::new())),
            Kind::Prompt => self.ask_for_fields(dialog),
        }
    }

    fn ask_for_choice(&mut self, dialog: &Dialog) -> io::Result<Action> {
        let words = dialog.choices.iter().filter_map(|choice| choice.words.first());
        let mut words: Vec<&str> = words.map(String::as_str).collect();
        words.sort_by_key(|word| *word != "yes");
        let numbered = dialog.numbered.filter(|(word, highest)| !word.is_empty() && *highest > 1);
        let numbered =
            numbered.map(|(word, _)| format!(", or {word} and a number")).unwrap_or_default();
        loop {
            self.say(Tone::Plain, &format!("Type {}{numbered}.", either(&words)))?;
            match self.request(dialog)? {
                Typed::Chose(action) => return Ok(action),
                Typed::Text(_) => self.say(Tone::Bad, "\nThat is not one of the answers.")?,
            }
        }
    }

    fn ask_for_fields(&mut self, dialog: &Dialog) -> io::Result<Reply> {
        let mut values = Vec::new();
        let is_form = dialog.fields.len() > 1;
        while let Some(field) = dialog.fields.get(values.len()) {
            if is_form {
                self.say(Tone::Plain, &format!("\n{}?", field.label))?;
            }
            match self.request(dialog)? {
                Typed::Chose(action) => return Ok(dialog.reply(action, values)),
                Typed::Text(text) => values.push(text),
            }
            if let Some(problem) = (field.check)(&values) {
                self.say(Tone::Bad, &format!("\n{problem}"))?;
                values.pop();
            }
        }
        if let Some(advice) =
            dialog.adviser.as_ref().filter(|_| is_form).and_then(|advise| advise(&values))
        {
            self.say(Tone::Plain, &format!("\n{advice}"))?;
        }
        Ok(dialog.reply(Action::Ok, values))
    }

    fn request(&mut self, dialog: &Dialog) -> io::Result<Typed> {
        loop {
            write!(self.output, "> ")?;
            self.output.flush()?;
            match read_line(&mut self.input)? {
                Line::End => return Ok(Typed::Chose(Action::EndOfInput)),
                Line::Text(text) => return Ok(understand(dialog, trimmed(&text))),
                Line::Refused(why) => self.say(Tone::Bad, &format!("\n{why}"))?,
            }
        }
    }

    fn say(&mut self, tone: Tone, line: &str) -> io::Result<()> {
        let style = match tone {
            Tone::Plain => Style::new(),
            Tone::TooHigh | Tone::Bad => AnsiColor::Red.on_default().bold(),
            Tone::TooLow => AnsiColor::Cyan.on_default().bold(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
        };
        writeln!(self.output, "{style}{line}{style:#}")
    }
}

fn understand(dialog: &Dialog, text: &str) -> Typed {
    let word = folded(text);
    if CANCEL_WORDS.contains(&word.as_str()) {
        return Typed::Chose(dialog.escape);
    }
    if let Some((command, highest)) = dialog.numbered
        && let Some(number) = word.strip_prefix(&folded(command))
        && let Ok(number) = read_integer(number, 1..=highest as i64)
    {
        return Typed::Chose(Action::Pick(number as usize - 1));
    }
    (dialog.choices.iter())
        .find(|choice| choice.words.iter().any(|known| folded(known) == word))
        .map_or_else(|| Typed::Text(text.into()), |choice| Typed::Chose(choice.action))
}
