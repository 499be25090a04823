//! The whole of a sheet or a key: its heading, the game's own part, and the lesson's.

use super::lessons;
use crate::common::assignment::Assignment;
use crate::common::paper::Printout;
use crate::common::paper::drawing::Drawing;
use crate::common::paper::html::Html;
use crate::common::qr::Qr;
use crate::common::words::t;
use crate::programs::class::flow::ready::Lesson;
use crate::programs::class::flow::{reading, ready};
use crate::programs::class::rules::formats::code;
use crate::shell::catalogue::Catalogue;
use crate::shell::launch::{Launch, address};
use crate::shell::platform::PageUrl;

#[derive(Clone)]
pub struct Worksheet {
    /// A lesson need not have a game, nor a game be a lesson.
    game: Option<Assignment>,
    lesson: Option<&'static Lesson>,
    /// The teacher's own title, or empty.
    title: String,
}

impl Worksheet {
    pub fn of_game(game: Assignment, title: String, catalogue: Catalogue) -> Self {
        Self { lesson: ready::lesson_of(&game, catalogue), game: Some(game), title }
    }

    /// For a lesson that has no class game.
    pub fn of_lesson(lesson: &'static Lesson) -> Self {
        Self { game: None, lesson: Some(lesson), title: String::new() }
    }

    fn code(&self) -> Option<String> {
        code::write(self.game.as_ref()?)
    }

    pub fn file_name(&self, printout: Printout) -> String {
        let name = self.code().or(self.lesson.map(|lesson| lesson.name.into()));
        let ending = if printout == Printout::Key { "-key" } else { "" };
        format!("hunch-{}{ending}", name.unwrap_or_default())
    }

    fn heading(&self, printout: Printout) -> String {
        let title = match self.lesson {
            _ if !self.title.is_empty() => self.title.clone(),
            Some(lesson) => (lesson.title)(),
            None => t!("paper-untitled"),
        };
        match printout {
            Printout::Sheet => title,
            Printout::Key => t!("labelled", name = t!("paper-key"), value = title),
        }
    }

    /// What the QR code opens.
    fn launch(&self, catalogue: Catalogue) -> Option<Launch> {
        match self.code() {
            Some(code) => Some(reading::joining_launch(&code, &self.title, catalogue)),
            None => catalogue.named(self.lesson?.entry).map(Launch::fresh),
        }
    }

    /// The QR code if there can be one, and a line on how else to join or why there is none.
    fn way_in(&self, page: Option<&PageUrl>, catalogue: Catalogue) -> (Option<Qr>, String) {
        let Some((page, launch)) = page.zip(self.launch(catalogue)) else {
            return (None, t!("paper-no-page"));
        };
        let link = address::link(Some(page), &launch);
        let qr = Qr::of(&link);
        let line = match qr {
            None => t!("paper-link-too-long"),
            Some(_) if self.game.is_some() => t!("paper-at-page", page = page.0),
            Some(_) => link,
        };
        (qr, line)
    }

    fn header(&self, printout: Printout, page: Option<&PageUrl>, catalogue: Catalogue) -> Html {
        let mut words = Html::default();
        words.text("h1", &self.heading(printout));
        if let Some(code) = self.code() {
            words.text("p.strong", &t!("class-code-line", code));
        }
        let mut picture = Html::default();
        if printout == Printout::Sheet {
            let (qr, line) = self.way_in(page, catalogue);
            if let Some(qr) = qr {
                picture = Drawing::of_qr(&qr).to_html(&t!("class-scan"));
            }
            let mut blanks = Html::default();
            blanks.text("p.blank", &t!("class-name")).text("p.blank", &t!("paper-date"));
            words.text("p.note", &line).nest("div.blanks", &blanks);
        }
        let mut html = Html::default();
        html.nest("header", Html::default().nest("div", &words).append(&picture));
        html
    }

    pub fn to_document(
        &self,
        printout: Printout,
        page: Option<&PageUrl>,
        catalogue: Catalogue,
    ) -> String {
        let mut body = self.header(printout, page, catalogue);
        let mut rounds = Html::default();
        if let Some(game) = &self.game
            && let Some(referee) = catalogue.referee(game.kind)
        {
            rounds = (referee.print)(game, printout);
        }
        match (self.lesson, printout) {
            (Some(lesson), Printout::Sheet) => body.append(&rounds).append(&lessons::task(lesson)),
            (Some(lesson), Printout::Key) => body.append(&lessons::key(lesson)).append(&rounds),
            (None, _) => body.append(&rounds),
        };
        body.to_document(&self.heading(printout))
    }
}
