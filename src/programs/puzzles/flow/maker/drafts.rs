//! Each host's draft, in the save. It is read from there and written at each change, so no window
//! holds work of its own.

use crate::programs::puzzles::editors::editor::{Editor, Workbench};
use crate::programs::puzzles::editors::{EDITORS, editor_of};
use crate::programs::puzzles::rules::Recipe;
use crate::programs::puzzles::section::maker::{Maker, MakerRecords, SavedDraft};
use crate::save::Saves;

pub fn records(saves: &Saves) -> &Maker {
    &saves.records::<MakerRecords>().maker
}

pub fn change_records(saves: &mut Saves, change: impl FnOnce(&mut Maker)) {
    saves.change_records(|records: &mut MakerRecords| change(&mut records.maker));
}

pub fn last_editor(saves: &Saves) -> &'static Editor {
    let name = &records(saves).host;
    EDITORS.iter().find(|editor| editor.host.name == name).unwrap_or(&EDITORS[0])
}

pub fn saved<'a>(saves: &'a Saves, editor: &Editor) -> Option<&'a SavedDraft> {
    records(saves).drafts.get(editor.host.name)
}

/// The latest draft that the editor can open.
pub fn open(saves: &Saves, editor: &Editor) -> (String, Workbench) {
    let versions = saved(saves, editor).into_iter().flat_map(|draft| draft.versions.iter().rev());
    let mut drafts = versions.map(String::as_str).chain([editor.first_draft]);
    let opened = drafts.find_map(|draft| Some((draft.into(), (editor.open)(draft)?)));
    opened.expect("an editor opens its first draft")
}

/// Changes the editor's draft, and makes its host the one that the maker opens with.
pub fn change(saves: &mut Saves, editor: &Editor, change: impl FnOnce(&mut SavedDraft)) {
    change_records(saves, |maker| {
        maker.host = editor.host.name.into();
        let draft = maker.drafts.entry(editor.host.name.into()).or_default();
        if draft.versions.is_empty() {
            draft.versions.push(editor.first_draft.into());
        }
        change(draft);
    });
}

/// A recipe as a draft, which leaves out the host's name.
pub fn of_recipe(recipe: &Recipe) -> String {
    recipe.to_string().split_off(recipe.host().name.len() + 1)
}

pub fn workbench_of(recipe: &Recipe) -> Option<Workbench> {
    (editor_of(recipe.host()).open)(&of_recipe(recipe))
}
