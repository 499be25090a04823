//! Class lists and terms, through the dialogs.

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::pupils::{CODE, pupil, sitting_of};
use crate::support::driver::Player;
use crate::support::window;

const CLASS: &str = "Amara, Ben, Chloe, Dev, Ella, Finn, Grace, Hassan, Isla, Jack, Kai, Lily, Mateo, \
    Mohammed, Nina, Noor, Oscar, Priya, Quinn, Ruby, Sam Brown, Sam King, Tom, Uma, Viktor, Wren, Yusuf, Zoë";
const LEARNERS: [&str; 3] = ["Ella", "Grace", "Sam King"];
/// The class code and the secrets of four Halving lessons.
const WEEKS: [(&str, [i64; 3]); 4] = [
    ("CPQ6P-DFMD9-MR3", [76, 100, 25]),
    ("CPTNV-DFMD9-MFF", [42, 13, 69]),
    ("CPWXN-DFMD9-MR6", [86, 40, 24]),
    ("CP2QM-DFMD9-MCD", [59, 76, 71]),
];

fn make_class<'a>(teacher: &'a mut Player, name: &str, pupils: &str) -> &'a mut Player {
    teacher.activate("New class").settle().write(name).click("Pupils").replace_text(pupils);
    teacher.activate("Done")
}

fn add<'a>(teacher: &'a mut Player, text: &str) -> &'a mut Player {
    teacher.activate("Collect").activate("Add results").replace_text(text).activate("Add")
}

/// The guesses of a pupil who takes the middle this often, and otherwise guesses at random.
fn guesses(secret: i64, care: f64, rng: &mut ChaCha12Rng) -> Vec<i64> {
    let mut left = 1..=100;
    let mut made = Vec::new();
    while made.len() < 7 && made.last() != Some(&secret) {
        let middle = (left.start() + left.end()) / 2;
        let guess = if rng.random_bool(care) { middle } else { rng.random_range(left.clone()) };
        left = if guess < secret { guess + 1..=*left.end() } else { *left.start()..=guess - 1 };
        made.push(guess);
    }
    made
}

/// Jack is away in week 2, and Kai runs out of time in week 4.
fn hand_ins(week: usize, rng: &mut ChaCha12Rng) -> String {
    let (code, secrets) = WEEKS[week];
    let mut links = Vec::new();
    for (name, mark) in CLASS.split(", ").zip(0..).filter(|(name, _)| (*name, week) != ("Jack", 1))
    {
        let care = match LEARNERS.contains(&name) {
            true => [0.0, 0.1, 0.9, 1.0][week],
            false => 0.2 + f64::from(mark % 7) / 10.0,
        };
        let mut rounds = secrets.map(|secret| guesses(secret, care, rng)).to_vec();
        if (name, week) == ("Kai", 3) {
            rounds = vec![rounds[0].clone(), vec![50]];
        }
        let given = if name == "Mohammed" { "Mo" } else { name.split(' ').next().unwrap() };
        links.push(sitting_of((1, false, &code[2..5], &[3, 7, 2, 99]), given, mark, &rounds));
    }
    links.join("\n")
}

fn line_of(term: &str, name: &str) -> String {
    term.lines().find(|line| line.starts_with(&format!("{name}: "))).unwrap().into()
}

#[test]
fn four_weeks_show_who_improved_and_no_more() {
    let folder = TempDir::new().unwrap();
    let rng = &mut ChaCha12Rng::seed_from_u64(1);
    make_class(&mut window(&folder, "#class"), "Year 5", CLASS).sees("Pupils: 28");
    let open_term = || {
        let mut teacher = window(&folder, "#class");
        teacher.activate("Year 5").settle();
        teacher
    };
    for (week, (code, _)) in WEEKS.into_iter().enumerate() {
        let mut teacher = window(&folder, &format!("#board/{code}"));
        add(&mut teacher, &hand_ins(week, rng));
        if week == 0 {
            open_term().sees("no pupil yet: 3.");
            teacher.activate("Match names (3)").sees("Who is Mo?").activate("Mohammed");
        } else {
            teacher.activate("Match names (2)");
        }
        teacher.sees("Who is Sam?").activate("Sam Brown").sees("Who is Sam?").activate("Sam King");
        match week {
            1 => teacher.sees("Handed in: 27 of 28").sees("Jack: not yet"),
            3 => teacher.sees("Handed in: 28 of 28").sees("Kai: not finished"),
            _ => teacher.sees("Handed in: 28 of 28"),
        };
        if week < 3 {
            open_term().does_not_see("Change: Up").does_not_see("Change: Down");
        }
    }
    let term = open_term().does_not_see("no pupil yet").sees("* Not finished.").text();
    for name in CLASS.split(", ") {
        let line = line_of(&term, name);
        assert_eq!(line.contains("Change: Up"), LEARNERS.contains(&name), "{term}");
        assert_eq!(line.contains("no result"), name == "Jack", "{term}");
        assert_eq!(line.contains('*'), name == "Kai", "{term}");
    }

    let file = folder.path().join("term.csv");
    open_term().activate("Save CSV").replace_text(file.to_str().unwrap()).activate("Save");
    let csv = std::fs::read_to_string(file).unwrap();
    assert_eq!(csv.lines().count(), 29);
    assert_eq!(csv.lines().next().unwrap().matches(". Halving)").count(), 4);
}

#[test]
fn undo_forgets_the_spelling_that_a_match_had_taught() {
    let mut teacher = Player::at(&pupil("Mo", 0.5));
    make_class(teacher.activate("Choose the class"), "5B", "Mohammed\nMoira")
        .sees("Mo: who is this?");
    teacher.activate("Match names (1)").activate("Moira").sees("Hunch will remember that name.");
    teacher.activate("Undo").sees("Mo: who is this?").sees("Handed in: 0 of 2");
    teacher.activate("Match names (1)").activate("A visitor").sees("Mo: visitor");
    teacher
        .activate("Mo: visitor")
        .activate("Mohammed")
        .sees("Handed in: 1 of 2")
        .sees("Moira: not yet");
    teacher.activate("Mohammed").activate("Moira").sees("Mohammed: not yet");
}

#[test]
fn a_list_is_typed_line_by_line_and_changed_and_deleted_with_its_boards() {
    let folder = TempDir::new().unwrap();
    let mut teacher = window(&folder, "#class");
    teacher.activate("New class").activate("Done").sees("no name in that");
    teacher
        .write("<b>{ $x }")
        .click("Pupils")
        .enter("Sam")
        .enter("sam")
        .enter("Al")
        .activate("Done");
    teacher
        .sees("Pupils: 3")
        .activate("sam #2")
        .replace_text("AL")
        .activate("Done")
        .sees("is taken");
    teacher
        .replace_text("Sam K")
        .activate("Done")
        .activate("Add pupils")
        .write("Bo")
        .activate("Add");
    teacher.sees("Pupils: 4").activate("Done").sees("<b>{ $x }").sees("No lessons yet");

    window(&folder, &pupil("Al", 0.5)).sees("<b>{ $x }: Class board").sees("Handed in: 1 of 4");
    teacher.gain_focus().sees("Al: 100.").activate("Class list").activate("Rename class");
    teacher.replace_text("6A").activate("Done").activate("Al").activate("Take off the list");
    teacher.activate("Delete").sees("Pupils: 3");
    window(&folder, &format!("#board/{CODE}")).sees("Class: 6A").sees("Al: visitor");
    teacher.activate("Delete class").sees("Boards: 1.").activate("Delete");
    teacher.sees("New class").does_not_see("6A").does_not_see("1 result");
}

#[test]
fn with_two_classes_a_board_belongs_to_neither_until_the_teacher_chooses() {
    let folder = TempDir::new().unwrap();
    make_class(&mut window(&folder, "#class"), "5A", "Al");
    make_class(&mut window(&folder, "#class"), "5B", "Al, Bo");
    let mut teacher = window(&folder, &pupil("Al", 0.5));
    teacher.activate("Choose the class").activate("5B").sees("Bo: not yet");
    teacher.activate("Back").activate("5A").sees("No lessons yet");
    teacher.activate("Back").activate("5B").sees("Al: 100.").sees("Bo: no result.");
}

#[test]
fn a_printed_term_has_every_pupil_on_each_page_of_lessons_and_names_stay_text() {
    let folder = TempDir::new().unwrap();
    let pupils = format!("{CLASS}, <i>Al</i>");
    make_class(&mut window(&folder, "#class"), "<b>5B", &pupils).sees("Pupils: 29");
    let links = (1..=9).flat_map(|matches| {
        let link = move |(name, mark)| {
            sitting_of((1, false, "K7M", &[matches + 1, 7, 2, 99]), name, mark, &[vec![50, 75, 60]])
        };
        ["Ella", "<i>Al</i>", "Mo"].into_iter().zip(0..).map(link)
    });
    add(&mut window(&folder, &format!("#board/{CODE}")), &links.collect::<Vec<_>>().join("\n"));
    let file = folder.path().join("term.html");
    let mut teacher = window(&folder, "#class");
    teacher.activate("<b>5B").activate("Print").replace_text(file.to_str().unwrap());
    teacher.activate("Save").sees("open this file in a web browser");
    let html = std::fs::read_to_string(file).unwrap();
    assert!(!html.contains("<b>") && !html.contains("<i>"));
    let pages: Vec<_> = html.split("<h2>&lt;b&gt;5B</h2>").skip(1).collect();
    assert_eq!(pages.len(), 2);
    for (page, lessons) in pages.into_iter().zip([8, 1]) {
        assert_eq!(page.matches("<tr>").count(), 31);
        assert_eq!(page.matches("<td>no result</td>").count(), 27 * lessons);
        for words in ["&lt;i&gt;Al&lt;/i&gt;", "One lesson says little", "no pupil yet"] {
            assert!(page.contains(words), "{words}");
        }
    }
}
