//! Words that give a heading or a cell away, in the game's languages. They are hints: a file in
//! any other language is read by its shape.

type Words = &'static [&'static str];

/// What a program, a spreadsheet or a person puts in place of a number.
pub const NO_NUMBER: Words = &[
    "n/a",
    "#n/a",
    "na",
    "<na>",
    "null",
    "none",
    "nil",
    "undefined",
    "absent",
    "missing",
    "missed",
];
/// Before a number that is not exact.
pub const HEDGES: Words =
    &["about", "approx", "around", "maybe", "ca", "etwa", "environ", "unos", "cerca", "близько"];
#[rustfmt::skip]
pub const TOTALS: Words = &[
    "total", "totals", "subtotal", "sum", "mean", "average", "avg", "median", "mode", "stdev",
    "expected", "percent", "percentage", "proportion", "probability", "relative", "cumulative",
    "difference", "summe", "gesamt", "mittelwert", "durchschnitt", "erwartet", "somme", "moyenne",
    "suma", "soma", "promedio", "media", "média", "esperado", "сума", "разом", "всього", "середнє",
];
#[rustfmt::skip]
pub const COUNTS: Words = &[
    "count", "counts", "frequency", "frequencies", "freq", "tally", "times", "observed",
    "occurrences", "anzahl", "häufigkeit", "effectif", "effectifs", "fréquence", "frecuencia",
    "veces", "frequência", "vezes", "кількість", "частота",
];
#[rustfmt::skip]
pub const FACES: Words = &[
    "face", "faces", "side", "pips", "spots", "digit", "augenzahl", "augen", "cara", "грань",
];
#[rustfmt::skip]
pub const RESULTS: Words = &[
    "result", "results", "value", "outcome", "score", "rolled", "ergebnis", "résultat",
    "resultado", "valor", "результат",
];
/// Each may head the throws, or their row numbers.
#[rustfmt::skip]
pub const THROWS: Words = &[
    "throw", "throws", "roll", "rolls", "toss", "flip", "trial", "try", "attempt", "turn", "round",
    "t", "r", "v", "wurf", "versuch", "lancer", "essai", "tirada", "lanzamiento", "lançamento",
    "jogada", "кидок",
];
pub const ROW_NUMBERS: Words = &["n", "no", "nr", "row", "line", "index", "unnamed"];
#[rustfmt::skip]
pub const DATES: Words = &[
    "date", "day", "time", "timestamp", "week", "month", "year", "datum", "tag", "zeit", "jour",
    "heure", "fecha", "día", "hora", "data", "dia", "дата", "день", "час",
];
#[rustfmt::skip]
pub const NAMES: Words = &[
    "name", "names", "surname", "pupil", "student", "player", "group", "team", "class", "id",
    "session", "vorname", "nachname", "schüler", "gruppe", "nom", "prénom", "élève", "groupe",
    "nombre", "alumno", "grupo", "nome", "aluno", "ім", "прізвище", "учень", "група",
];
pub const DICE: Words = &["die", "dice", "sides", "würfel", "dé", "dado", "кубик"];
pub const NOTES: Words = &["note", "notes", "comment", "comments", "remark", "remarks"];
pub const COIN_SIDES: [Words; 2] = [&["h", "head", "heads"], &["t", "tail", "tails"]];
pub const SMALL_NUMBERS: Words = &["one", "two", "three", "four", "five", "six"];

/// In lower case, without digits or marks.
pub fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

pub fn mentions(text: &str, list: Words) -> bool {
    words_of(text).iter().any(|word| list.contains(&word.as_str()))
}

/// Whether it has words, and all are in the list.
pub fn says_only(text: &str, list: Words) -> bool {
    let words = words_of(text);
    !words.is_empty() && words.iter().all(|word| list.contains(&word.as_str()))
}

/// The number in a heading such as `Group 7`.
pub fn number_in(text: &str) -> Option<i128> {
    let mut runs =
        text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.next().filter(|_| runs.next().is_none())?.parse().ok()
}

/// Whether a row with this label sums up the others. A name such as Sum Yi does not.
pub fn is_total(label: &str) -> bool {
    says_only(label, TOTALS)
        || mentions(label, &["total", "totals", "average", "expected"])
        || label == "%"
}
