//! The whole of a sheet or a key: its heading, the game's own part, and the lesson's.

use crate::common::assignment::Assignment;
use crate::common::paper::Printout;
use crate::common::paper::drawing::Drawing;
use crate::common::paper::html::Html;
use crate::common::qr::Qr;
use crate::common::words::t;
use crate::programs::class::flow::{reading, ready};
use crate::programs::class::rules::code;
use crate::shell::catalogue::Catalogue;
use crate::shell::launch::address;
use crate::shell::platform::PageUrl;

#[derive(Clone)]
pub struct Worksheet {
    game: Assignment,
    /// The teacher's own title, which may be empty.
    title: String,
}

impl Worksheet {
    pub fn of_game(game: Assignment, title: String) -> Self {
        Self { game, title }
    }

    fn code(&self) -> String {
        code::write(&self.game).unwrap_or_default()
    }

    pub fn file_name(&self, printout: Printout) -> String {
        let ending = if printout == Printout::Key { "-key" } else { "" };
        format!("hunch-{}{ending}", self.code())
    }

    pub fn to_document(
        &self,
        printout: Printout,
        page: Option<&PageUrl>,
        catalogue: Catalogue,
    ) -> String {
        let own = Some(self.title.clone()).filter(|title| !title.is_empty());
        let title = own
            .or_else(|| ready::title_of(&self.game, catalogue))
            .unwrap_or_else(|| t!("class-title"));
        let title = if printout == Printout::Key {
            t!("labelled", name = t!("paper-key"), value = title)
        } else {
            title
        };
        let mut words = Html::default();
        words.text("h1", &title).text("p.strong", &t!("class-code-line", code = self.code()));
        let mut qr = Html::default();
        if printout == Printout::Sheet {
            let launch = reading::launch(reading::CLASS, self.code(), catalogue);
            match page.map(|page| (page, Qr::of(&address::link(Some(page), &launch)))) {
                Some((page, Some(code))) => {
                    qr = Drawing::of_qr(&code).to_html(&t!("class-scan"));
                    words.text("p.note", &t!("paper-at-page", page = page.0));
                }
                Some(_) => _ = words.text("p.note", &t!("paper-link-too-long")),
                None => _ = words.text("p.note", &t!("paper-no-page")),
            }
            let mut blanks = Html::default();
            blanks.text("p.blank", &t!("class-name")).text("p.blank", &t!("paper-date"));
            words.nest("div.blanks", &blanks);
        }
        let mut body = Html::default();
        body.nest("header", Html::default().nest("div", &words).append(&qr));
        if let Some(referee) = catalogue.referee(self.game.kind) {
            body.append(&(referee.print)(&self.game, printout));
        }
        body.to_document(&title)
    }
}
