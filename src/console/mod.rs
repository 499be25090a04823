//! The terminal front end: prints the top dialog, reads a line, and replies.

mod input;

use std::io::{self, BufRead, Write};

use anstyle::{AnsiColor, Style};
use bevy::prelude::*;

use crate::common::text::{folded, trimmed};
use crate::common::typed_words::{is_cancel, spellings};
use crate::common::words::{either, t};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, Body, Dialog, DialogKind, Reply, ShellAction, Tone};
use crate::shell::platform::InTerminal;
use input::{LONGEST, Line, read_line};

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
        if let Some(dialog) = top.filter(|dialog| dialog.kind != DialogKind::Progress) {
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
    Chose(AnyAnswer),
    Text(String),
}

impl<R: BufRead, W: Write> Terminal<R, W> {
    fn present(&mut self, dialog: &Dialog) -> io::Result<Reply> {
        let Some(dialog) = &dialog.for_terminal() else {
            return Ok(dialog.reply(main_answer(dialog), Vec::new()));
        };
        writeln!(self.output)?;
        for (tone, line) in dialog.transcript(Body::terminal_lines) {
            self.say(tone, &line)?;
        }
        match dialog.kind {
            DialogKind::Notice | DialogKind::Progress => {
                Ok(dialog.reply(main_answer(dialog), Vec::new()))
            }
            DialogKind::Question => Ok(dialog.reply(self.ask_for_choice(dialog)?, Vec::new())),
            DialogKind::Prompt => self.ask_for_fields(dialog),
        }
    }

    fn ask_for_choice(&mut self, dialog: &Dialog) -> io::Result<AnyAnswer> {
        let mut choices: Vec<_> = dialog.choices.iter().map(|choice| &choice.words).collect();
        choices.sort_by_key(|words| words.iter().all(|word| word != "yes"));
        let words = either(&choices.iter().filter_map(|words| words.first()).collect::<Vec<_>>());
        let advice = match dialog.body.as_ref().and_then(|body| body.command()) {
            Some(command) => {
                t!("terminal-type-or-command", words, command = spellings(&[command])[0])
            }
            None => t!("terminal-type", words),
        };
        loop {
            self.say(Tone::Plain, &advice)?;
            match self.request(dialog)? {
                Typed::Chose(answer) => return Ok(answer),
                Typed::Text(_) => self.answer(Tone::Bad, &t!("terminal-unknown-answer"))?,
            }
        }
    }

    fn ask_for_fields(&mut self, dialog: &Dialog) -> io::Result<Reply> {
        let mut values = Vec::new();
        let is_form = dialog.form.shows_labels();
        while let Some(field) = dialog.form.fields.get(values.len()) {
            if is_form {
                self.answer(Tone::Plain, &t!("terminal-field", label = field.label))?;
            }
            match self.request(dialog)? {
                Typed::Chose(answer) => return Ok(dialog.reply(answer, values)),
                Typed::Text(text) => values.push(text),
            }
            if let Some(problem) = (field.check)(&values) {
                self.answer(Tone::Bad, &problem)?;
                values.pop();
            }
        }
        if is_form && let Some(advice) = dialog.form.advice(&values) {
            self.answer(Tone::Plain, &advice)?;
        }
        Ok(dialog.reply(main_answer(dialog), values))
    }

    fn request(&mut self, dialog: &Dialog) -> io::Result<Typed> {
        loop {
            write!(self.output, "> ")?;
            self.output.flush()?;
            match read_line(&mut self.input)? {
                Line::End => return Ok(Typed::Chose(AnyAnswer::new(ShellAction::EndOfInput))),
                Line::Text(text) => return Ok(understand(dialog, trimmed(&text))),
                Line::TooLong => {
                    self.answer(Tone::Bad, &t!("terminal-long-line", most = LONGEST))?
                }
                Line::NotText => self.answer(Tone::Bad, &t!("terminal-not-text"))?,
            }
        }
    }

    /// Says something after a blank line, as piped input leaves no line end on the screen.
    fn answer(&mut self, tone: Tone, line: &str) -> io::Result<()> {
        writeln!(self.output)?;
        self.say(tone, line)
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

fn main_answer(dialog: &Dialog) -> AnyAnswer {
    dialog.main_answer().unwrap_or_else(|| dialog.escape.clone())
}

fn understand(dialog: &Dialog, text: &str) -> Typed {
    let word = folded(text);
    if is_cancel(text) {
        return Typed::Chose(dialog.escape.clone());
    }
    (dialog.choices.iter())
        .find(|choice| choice.words.iter().any(|known| folded(known) == word))
        .map(|choice| choice.answer.clone())
        .or_else(|| dialog.body.as_ref()?.understand(text))
        .map_or_else(|| Typed::Text(text.into()), Typed::Chose)
}
