//! Words that may break a tie between two readings, in the game's languages.

pub type Words = &'static [&'static str];

/// What a program, a spreadsheet or a person puts in place of a number.
pub const NO_NUMBER: Words = &[
    "n/a", "#n/a", "na", "<na>", "null", "none", "nil", "undefined", "absent", "missing", "missed",
];
/// Words that come before a number that is not exact.
pub const HEDGES: Words =
    &["about", "approx", "around", "maybe", "ca", "etwa", "environ", "unos", "cerca", "близько"];
pub const TOTALS: Words = &[
    "total", "totals", "subtotal", "sum", "mean", "average", "avg", "median", "mode", "stdev",
    "expected", "percent", "percentage", "proportion", "probability", "relative", "cumulative",
    "difference", "summe", "gesamt", "mittelwert", "durchschnitt", "erwartet", "somme", "moyenne",
    "suma", "soma", "promedio", "media", "média", "esperado", "сума", "разом", "всього", "середнє",
];
pub const COUNTS: Words = &[
    "count", "counts", "frequency", "frequencies", "freq", "tally", "times", "observed",
    "occurrences", "anzahl", "häufigkeit", "effectif", "effectifs", "fréquence", "frecuencia",
    "veces", "frequência", "vezes", "кількість", "частота",
];
pub const FACES: Words =
    &["face", "faces", "side", "pips", "spots", "digit", "augenzahl", "augen", "cara", "грань"];
pub const RESULTS: Words = &[
    "result", "results", "value", "outcome", "score", "rolled", "ergebnis", "résultat",
    "resultado", "valor", "результат",
];
/// Words that may head the throws, or their row numbers.
pub const THROWS: Words = &[
    "throw", "throws", "roll", "rolls", "toss", "flip", "trial", "try", "attempt", "turn", "round",
    "t", "r", "v", "wurf", "versuch", "lancer", "essai", "tirada", "lanzamiento", "lançamento",
    "jogada", "кидок",
];
pub const ROW_NUMBERS: Words = &["n", "no", "nr", "row", "line", "index", "unnamed"];
pub const DATES: Words = &[
    "date", "day", "time", "timestamp", "week", "month", "year", "datum", "tag", "zeit", "jour",
    "heure", "fecha", "día", "hora", "data", "dia", "дата", "день", "час",
];
pub const NAMES: Words = &[
    "name", "names", "surname", "pupil", "student", "player", "group", "team", "class", "id",
    "session", "vorname", "nachname", "schüler", "gruppe", "nom", "prénom", "élève", "groupe",
    "nombre", "alumno", "grupo", "nome", "aluno", "ім", "прізвище", "учень", "група",
];
pub const DICE: Words = &["die", "dice", "sides", "würfel", "dé", "dado", "кубик"];
pub const COIN_SIDES: [Words; 2] = [&["h", "head", "heads"], &["t", "tail", "tails"]];
pub const SMALL_NUMBERS: Words = &["one", "two", "three", "four", "five", "six"];

/// The words of a text, in lower case and without digits or marks.
pub fn words_of(text: &str) -> Vec<String> {
    // A letter that an older encoding has lost is still part of its word.
    let words = text.split(|symbol: char| !symbol.is_alphabetic() && symbol != '\u{FFFD}');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

pub fn mentions(text: &str, list: &[&str]) -> bool {
    words_of(text).iter().any(|word| list.contains(&word.as_str()))
}

/// Whether the text has words, and all are in the list.
pub fn says_only(text: &str, list: &[&str]) -> bool {
    let words = words_of(text);
    !words.is_empty() && words.iter().all(|word| list.contains(&word.as_str()))
}

pub fn runs_of_digits(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// The number in a heading such as `Group 7`.
pub fn number_in(text: &str) -> Option<i128> {
    if let [run] = Vec::from_iter(runs_of_digits(text))[..] { run.parse().ok() } else { None }
}

pub fn suggests_total(label: &str) -> bool {
    mentions(label, TOTALS) || label.contains('%')
}
