//! Plays each transcript in `fixtures/release` again.
//!
//! A transcript starts with its command, and the save that it starts from if it has one. A line
//! that starts with `>` is a request and what was typed, and `^D` is the end of the input. The
//! requests are promised, and so is what stands «like this». The rest may be reworded.

use std::fs;

use crate::support::{FIXTURES, assert_in_order, hunch_with_save, run};

/// Scripts act on these, so each must appear at its own moment and at no other.
const MOMENTS: [&str; 8] = [
    "Guess a number from",
    "a win has been recorded",
    "a loss has been recorded",
    "Play another match?",
    "End the match and the game?",
    "X wins",
    "O wins",
    "Thanks for playing",
];

fn play_again(name: &str, transcript: &str) {
    let header = |start| transcript.lines().find_map(|line| line.strip_prefix(start));
    let typed = transcript.lines().filter_map(|line| line.strip_prefix('>')).map(str::trim_start);
    let input: String = typed.filter(|line| *line != "^D").flat_map(|line| [line, "\n"]).collect();
    let mut command = hunch_with_save(header("$ hunch ").unwrap(), header("$ with "));
    let ran = run(command.write_stdin(input));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{name}");

    let recorded: Vec<_> = transcript.split("\n>").collect();
    let said: Vec<_> = ran.out.split("\n> ").collect();
    assert_eq!(said.len(), recorded.len(), "the requests of {name} differ:\n{}", ran.out);
    for (recorded, said) in recorded.into_iter().zip(said) {
        let promised: Vec<_> = recorded.split(['«', '»']).skip(1).step_by(2).collect();
        assert_in_order(said, &promised);
        for phrase in MOMENTS {
            let count = |text: &str| text.matches(phrase).count();
            assert_eq!(count(said), count(recorded), "{phrase:?} in {name}:\n{said}");
        }
    }
}

#[test]
fn every_transcript_keeps_its_requests_phrases_and_numbers() {
    let files = fs::read_dir(format!("{FIXTURES}/release")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    assert!(paths.len() >= 18);
    for path in paths {
        play_again(&path.display().to_string(), &fs::read_to_string(path).unwrap());
    }
}
