//! Which language an app speaks.

use bevy::prelude::*;

use crate::common::language::Language;
use crate::save::Saves;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.insert_resource(LanguageRule::Fixed(Language::ENGLISH));
    // Another app may have run on this thread since the last frame.
    let speak = |rule: Res<LanguageRule>, saves: Res<Saves>| rule.language(&saves).speak();
    app.add_systems(First, speak).add_systems(PreUpdate, follow.in_set(FlowSystems::Notify));
}

#[derive(Resource, Debug, Clone, Copy)]
pub enum LanguageRule {
    /// For this run, whatever the save and the system say.
    Fixed(Language),
    /// The one that was chosen in Settings, or else this one, which is the system's.
    SavedOr(Language),
}

/// The language has changed, so any text made earlier is out of date.
#[derive(Event)]
pub struct LanguageChanged;

impl LanguageRule {
    /// The rule for a window. `asked` is from `--lang` or `?lang=`.
    pub fn for_window(asked: Option<Language>, locales: impl IntoIterator<Item = String>) -> Self {
        asked.map_or_else(|| Self::SavedOr(Language::first_of(locales)), Self::Fixed)
    }

    pub fn language(self, saves: &Saves) -> Language {
        match self {
            Self::Fixed(language) => language,
            Self::SavedOr(of_system) => {
                saves.save().language.as_deref().and_then(Language::named).unwrap_or(of_system)
            }
        }
    }

    /// The player's choice, for this run and those to come.
    pub fn choose(&mut self, language: Language, saves: &mut Saves) {
        saves.change(|save| save.language = Some(language.tag().into()));
        if let Self::Fixed(fixed) = self {
            *fixed = language;
        }
    }
}

fn follow(
    mut commands: Commands,
    rule: Res<LanguageRule>,
    saves: Res<Saves>,
    mut last: Local<Option<Language>>,
) {
    let language = rule.language(&saves);
    if last.replace(language).unwrap_or_else(Language::spoken) != language {
        language.speak();
        commands.trigger(LanguageChanged);
    }
}
