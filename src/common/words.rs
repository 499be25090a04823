//! Everything that a player reads comes from the Fluent files in `assets/words`, through [`t!`].

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::language::Language;

type Bundle = FluentBundle<FluentResource>;

/// A language is parsed when it is first spoken.
static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> =
    LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());

fn bundle(language: Language) -> &'static Bundle {
    BUNDLES[language.index()].get_or_init(|| parse(language.tag(), language.messages()))
}

fn parse(tag: &str, messages: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // The marks that Fluent puts round a value would break fixed phrases, and can draw as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(in_sentence(number.value as i128)),
        _ => None,
    }));
    let read = FluentResource::try_new(messages.into());
    bundle.add_resource_overriding(read.unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// A message that a constant can hold. It is translated when the function is called.
pub type Text = fn() -> String;

/// A message, with its values by name: `t!("prompt", low, high = low + 9)`. A test checks every
/// use against the files.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::common::words::message($id, &[$(
            (stringify!($name), &$crate::common::words::t!(@value $name $($value)?)),
        )*])
    };
}
pub(crate) use t;

/// What can stand in a message.
pub trait Value {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl Value for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Value for String {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        T::to_fluent(self)
    }
}

macro_rules! integer_values {
    ($($integer:ty),*) => {$(
        impl Value for $integer {
            fn to_fluent(&self) -> FluentValue<'_> {
                integer(*self as i128)
            }
        }
    )*};
}
integer_values!(i8, u8, i16, i32, u32, i64, u64, usize, i128);

/// Fluent's numbers are floats, so one that a float would round goes as text.
fn integer(number: i128) -> FluentValue<'static> {
    if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS {
        (number as f64).into()
    } else {
        in_sentence(number).into()
    }
}

/// Formats a number for a sentence. Four digits may be a year, so they are not grouped. Nor is any
/// number in English, which scripts read.
fn in_sentence(number: i128) -> String {
    let is_plain = number.unsigned_abs() < 10_000 || Language::spoken() == Language::ENGLISH;
    if is_plain { number.to_string() } else { in_groups(number) }
}

/// Formats a number in groups of three digits, however short it is.
pub fn in_groups(number: i128) -> String {
    let mut text = number.to_string();
    let mark = t!("number-group-mark");
    let first_digit = usize::from(number < 0);
    for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert_str(at, &mark);
    }
    text
}

/// A number with a fraction, to so many decimals.
pub fn decimal(number: f64, decimals: usize) -> String {
    format!("{number:.decimals$}").replace('.', &t!("number-decimal-mark"))
}

pub fn message(id: &str, values: &[(&str, &dyn Value)]) -> String {
    from_bundle(bundle(Language::spoken()), id, values)
}

/// A message that `own` lacks is said in English.
fn from_bundle(own: &Bundle, id: &str, values: &[(&str, &dyn Value)]) -> String {
    let bundle = if own.has_message(id) { own } else { bundle(Language::ENGLISH) };
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let values: FluentArgs =
        values.iter().map(|(name, value)| (*name, value.to_fluent())).collect();
    bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into()
}

/// Joins alternatives, as in "2, 3 or 4".
pub fn either(items: &[impl ToString]) -> String {
    let mut items: Vec<String> = items.iter().map(ToString::to_string).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("either", others = items.join(", "), last) }
}

/// Makes a sentence of a message, by adding a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    t!("sentence", clause = capital.chain(letters).collect::<String>())
}

/// Formats a chance with enough decimals that a small one is not 0%, nor a large one 100%.
pub fn percent(chance: f64) -> String {
    let decimals = (0..9).find(|&decimals| {
        let scale = 10f64.powi(decimals + 2);
        let rounded = (chance * scale).round() / scale;
        rounded == chance || (0.0 < rounded && rounded < 1.0)
    });
    percent_to(chance, decimals.unwrap_or(9) as usize)
}

pub fn percent_to(chance: f64, decimals: usize) -> String {
    t!("percent", number = decimal(chance * 100.0, decimals))
}

/// A gain or a loss, in whole points: "+30%".
pub fn signed_percent(share: f64) -> String {
    match (share * 100.0).round() as i64 {
        0 => t!("percent", number = 0),
        points => t!("percent", number = format!("{points:+}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_never_rounded_to_certain_or_impossible() {
        let said = [0.0, 3.7e-9, 0.004, 0.7, 0.9996, 1.0].map(percent);
        assert_eq!(said, ["0%", "0.0000004%", "0.4%", "70%", "99.96%", "100%"]);
    }

    #[test]
    fn plurals_follow_the_language() {
        let said = |tag| {
            let of_wins = |wins| t!("summary", wins, matches = wins);
            Language::named(tag).unwrap().speaking(|| [0, 1, 2, 5, 21].map(of_wins).join(", "))
        };
        assert_eq!(
            said("de"),
            "0 Siege in 0 Partien, 1 Sieg in 1 Partie, 2 Siege in 2 Partien, 5 Siege in 5 Partien, \
             21 Siege in 21 Partien"
        );
        assert_eq!(
            said("uk"),
            "0 перемог за 0 партій, 1 перемога за 1 партію, 2 перемоги за 2 партії, \
             5 перемог за 5 партій, 21 перемога за 21 партію"
        );
    }

    #[test]
    fn a_missing_message_is_said_in_english() {
        let sparse = parse("de", "yes = Ja");
        assert_eq!(["yes", "no"].map(|id| from_bundle(&sparse, id, &[])), ["Ja", "No"]);
    }

    #[test]
    fn a_value_is_written_exactly_and_stays_text() {
        assert_eq!(t!("percent", number = i64::MAX), "9223372036854775807%");
        assert_eq!(t!("percent", number = -1_000_000_000), "-1000000000%");
        assert_eq!(sentence("élan { $clause }"), "Élan { $clause }.");
    }
}
