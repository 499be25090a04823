//! The board: how to join, where the class guessed, and who played best.

use bevy::prelude::*;

use super::standings::{Standings, TurnChart};
use crate::common::qr::Qr;
use crate::common::words::t;
use crate::programs::class::flow::reading::CLASS;
use crate::programs::class::flow::states::{ClassState, SCREEN};
use crate::programs::class::flow::{paper, reading, saved};
use crate::programs::class::rules::board::Board;
use crate::programs::class::rules::chart::ChartTurn;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::launch::opening::OpenRequest;
use crate::shell::launch::{Launch, address};
use crate::shell::platform::PageUrl;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;
use crate::shell::settings::page_url;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ClassState::Board), dialog.pipe(publish)).add_observer(follow_save);
    app.add_systems(OnExit(SCREEN), remove_resource::<OpenBoard>);
    app.add_systems(
        PreUpdate,
        (
            use_board.in_set(FlowSystems::Act),
            dialog
                .pipe(amend)
                .run_if(resource_exists_and_changed::<OpenBoard>)
                .in_set(FlowSystems::Save),
        )
            .run_if(in_state(ClassState::Board)),
    );
}

#[derive(Resource)]
pub struct OpenBoard {
    pub board: Board,
    pub code: String,
    pub hides_names: bool,
    /// Lines that report on the results that were added last.
    pub news: Vec<String>,
    step: ChartTurn,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoardAction {
    AddResults,
    Show(ChartTurn),
    HideNames(bool),
    /// Opens the review of this line of the table.
    Review(usize),
    SaveCsv,
    Delete,
    Back,
}

pub struct BoardBody {
    /// The game, in words.
    pub game: String,
    pub code: String,
    /// The link and its QR code are `None` without a `PageUrl`.
    pub link: Option<String>,
    pub qr: Option<Qr>,
    pub standings: Standings,
    /// `None` until the board has a result.
    pub chart: Option<TurnChart>,
}

impl Body for BoardBody {
    fn lines(&self) -> Vec<String> {
        let code = t!("class-code-line", code = self.code);
        let results = self.chart.iter().flat_map(|chart| {
            [chart.title.clone(), chart.caption.clone()]
                .into_iter()
                .chain(self.standings.in_words())
        });
        [self.game.clone(), code].into_iter().chain(self.link.clone()).chain(results).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}

impl OpenBoard {
    pub fn new(board: Board, code: String, saves: &Saves) -> Self {
        let mut open =
            Self { board, code, hides_names: false, news: Vec::new(), step: ChartTurn::default() };
        open.follow(saves);
        open
    }

    /// Shows what the save holds, which another window may have changed.
    pub fn follow(&mut self, saves: &Saves) {
        let held = saved::board(saves, &self.code);
        self.board.load(held.map_or(&[], |held| &held.results));
        self.hides_names = held.map_or(self.hides_names, |held| held.hides_names);
    }

    fn choices(&self, chart: Option<&TurnChart>) -> Vec<Choice> {
        let Some(chart) = chart else { return Vec::new() };
        let ChartTurn { round, turn } = self.step;
        let rounds = self.board.judges.len();
        let next_turn = ChartTurn { round, turn: (turn + 1) % chart.chart.turns.len().max(1) };
        let next_round = ChartTurn { round: (round + 1) % rounds, turn: 0 };
        let next_title = self.board.judges[next_round.round].title();
        let mut choices = vec![
            Choice::new(t!("class-csv"), BoardAction::SaveCsv).aside(),
            Choice::new(t!("class-hide"), BoardAction::HideNames(!self.hides_names))
                .switch(self.hides_names),
            Choice::new(t!("class-reviews"), BoardAction::Review(0)).aside(),
            Choice::new(t!("class-next-guess"), BoardAction::Show(next_turn)).staged(),
        ];
        choices.extend(
            (rounds > 1).then(|| Choice::new(next_title, BoardAction::Show(next_round)).staged()),
        );
        choices
    }
}

fn dialog(
    mut open: ResMut<OpenBoard>,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
    site: Option<Res<PageUrl>>,
) -> Dialog {
    let open = open.bypass_change_detection();
    let chart = TurnChart::of(&mut open.board, open.step).or_else(|| {
        open.step = ChartTurn::default();
        TurnChart::of(&mut open.board, open.step)
    });
    let game = reading::describe(&open.board.game, *catalogue).unwrap_or_default();
    let title = saved::board(&saves, &open.code).and_then(|held| saved::title(held, *catalogue));
    let title = title.unwrap_or_else(|| t!("class-untitled"));
    let joining = reading::launch(CLASS, open.code.clone(), *catalogue);
    let link = site.as_deref().map(|site| address::link(Some(site), &joining));
    let copy = match link.clone() {
        Some(link) => Choice { label: t!("class-copy-link"), ..Choice::copy(link) },
        None => Choice { label: t!("class-copy-code"), ..Choice::copy(open.code.clone()) },
    };
    let mut choices = vec![Choice::new(t!("class-add"), BoardAction::AddResults).main(), copy];
    let own_title =
        saved::board(&saves, &open.code).and_then(|held| saved::title(held, *catalogue));
    choices.push(paper::offer(paper::Worksheet::of_game(
        open.board.game.clone(),
        own_title.unwrap_or_default(),
    )));
    choices.extend(open.choices(chart.as_ref()));
    if link.is_none() {
        choices.extend(page_url::offer());
    }
    choices.push(Choice::new(t!("class-delete-board"), BoardAction::Delete).aside());
    let dialog = Dialog::question(title, choices).on_escape(BoardAction::Back);
    let qr = link.as_deref().and_then(Qr::of);
    let standings = Standings::of(&open.board, open.hides_names);
    let body = BoardBody { game, code: open.code.clone(), link, qr, standings, chart };
    let dialog = dialog.lines(open.news.clone()).body(body);
    let in_terminal = dialog.to_notice(ShellAction::Leave);
    dialog.or_in_terminal(in_terminal)
}

fn publish(In(dialog): In<Dialog>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(dialog);
}

fn amend(In(dialog): In<Dialog>, mut dialogs: ResMut<Dialogs>) {
    dialogs.amend(dialog);
}

pub fn back_to_lessons(mut commands: Commands, catalogue: Res<Catalogue>) {
    if let Some(entry) = catalogue.named(CLASS) {
        commands.insert_resource(OpenRequest::Again(Launch::fresh(entry)));
    }
}

fn use_board(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut open: ResMut<OpenBoard>,
    mut saves: ResMut<Saves>,
) {
    match reply.answer() {
        Some(&BoardAction::Show(step)) => open.step = step,
        Some(&BoardAction::HideNames(hides_names)) => {
            saved::change_board(&mut saves, &open.code, |held| held.hides_names = hides_names);
            open.hides_names = hides_names;
            open.news.clear();
        }
        Some(BoardAction::Back) => commands.run_system_cached(back_to_lessons),
        _ => {}
    }
}

fn follow_save(
    _: On<SaveChanged>,
    mut commands: Commands,
    saves: Res<Saves>,
    open: Option<ResMut<OpenBoard>>,
) {
    match open {
        Some(mut open) if saved::board(&saves, &open.code).is_some() => open.follow(&saves),
        Some(_) => commands.run_system_cached(back_to_lessons),
        None => {}
    }
}
