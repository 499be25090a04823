//! A teacher's board.

use super::pupils::{GAME, SECRETS, link};

#[test]
fn the_csv_has_the_separator_and_the_decimal_mark_of_the_language() {
    let row = |tag: &str| {
        let mut command = crate::support::hunch(&format!("class results - --csv --lang {tag}"));
        let guessed_one = link(GAME, "Al", &SECRETS.map(|secret| vec![1, secret]));
        crate::support::run(command.write_stdin(guessed_one)).out.lines().nth(1).unwrap().to_owned()
    };
    assert!(row("en").starts_with("\"Al\",2,2,0.25,0.7705,"), "{}", row("en"));
    for tag in ["de", "es", "fr", "pt-BR", "uk"] {
        assert!(row(tag).starts_with("\"Al\";2;2;\"0,25\";\"0,7705\";"), "{}", row(tag));
    }
}

#[cfg(feature = "window")]
mod in_a_window {
    use hunch::Headless;
    use hunch::unstable::{Copied, shows_host};
    use tempfile::TempDir;

    use super::*;
    use crate::programs::class::pupils::{CODE, crowd, guesses, pupil, sitting};
    use crate::support::driver::{PaintedText, Player};
    use crate::support::{assert_in_order, saved};

    fn open(address: &str, folder: &TempDir) -> Player {
        Player::of(Headless::at(address).saving_in(folder))
    }

    fn add<'a>(teacher: &'a mut Player, text: &str) -> &'a mut Player {
        teacher.activate("Collect").activate("Add results").replace_text(text).activate("Add")
    }

    #[test]
    fn two_presses_reach_a_lessons_board_which_is_listed_and_can_be_deleted() {
        let folder = TempDir::new().unwrap();
        let mut teacher = open("", &folder);
        teacher
            .activate("For a class")
            .activate("Halving")
            .sees("Halving")
            .sees("1 to 100 in 7 guesses, 3 matches");
        let code = teacher.settle().does_not_see("QR code").copy_with("Copy code");
        assert_eq!(saved(&folder)["teaching"]["boards"][0]["code"], code);

        let mut teacher = open("#class", &folder);
        let listed =
            teacher.controls().into_iter().find(|it| it.name.ends_with(": 0 results")).unwrap();
        teacher
            .activate(&listed.name)
            .sees(&code)
            .activate("Delete board")
            .sees("Delete this board?")
            .activate("Delete");
        teacher.sees("Make your own").does_not_see("Your boards");
    }

    #[test]
    fn a_page_that_is_named_gives_a_link_and_a_qr_code() {
        let mut teacher = Player::at(&format!("#board/{CODE}"));
        teacher.activate("Web page for links").enter("school page").sees("is not a web address");
        teacher
            .replace_text("https://a.example/hunch/#lab")
            .activate("Done")
            .settle()
            .sees("QR code");
        assert_eq!(
            teacher.copy_with("Copy link"),
            format!("https://a.example/hunch/#class/{CODE}")
        );
    }

    #[test]
    fn a_teachers_own_game_keeps_what_was_typed_while_switches_are_pressed() {
        let mut teacher = Player::at("#class");
        teacher.activate("Custom").settle().click("Title, if you like").write("<b>{ $x }");
        for (field, text) in
            [("Lowest number", "-9"), ("Highest number", "9"), ("Guesses", "4"), ("Matches", "11")]
        {
            teacher.click(field).replace_text(text);
        }
        teacher.activate("Allow hints");
        teacher
            .activate("Make the board")
            .sees("outside the range 1 to 10")
            .replace_text("2")
            .activate("Make the board");
        let code = teacher
            .sees("<b>{ $x }")
            .sees("-9 to 9 in 4 guesses, 2 matches")
            .settle()
            .copy_with("Copy code");
        Player::at(&format!("#class/{code}"))
            .enter("Al")
            .sees("4 guesses left")
            .does_not_see("Hint");

        teacher
            .activate("Back")
            .activate("Puzzles")
            .activate("Next")
            .sees("1 to 8 levels")
            .activate("OK");
        teacher
            .activate("Balloons 2")
            .activate("Echo")
            .activate("Echo 1")
            .activate("Next")
            .activate("Make the board");
        teacher.sees("Class board").sees("Balloons 2, Echo 1");
    }

    #[test]
    fn the_board_counts_what_is_pasted_and_names_nobodys_play_until_asked() {
        let mut teacher = Player::at(&format!("#board/{CODE}"));
        add(&mut teacher, "hello").sees("no result in that").activate("Cancel");
        let other = link((0, true, "K7M", &[1]), "Di", &[vec![1, 1, 1]]);
        let lucky = link(GAME, "Cy", &SECRETS.map(|secret| vec![1, secret]));
        let chat = [
            lucky,
            pupil("Ann", 0.5),
            pupil("Ann", 0.5),
            pupil("Bo", 0.5),
            other,
            pupil("Ed", 0.5)[..50].into(),
        ];
        add(&mut teacher, &chat.join(",\n"))
            .sees("New: 4. Repeated: 1. Damaged: 1.")
            .sees("boards of other games: 1.");
        teacher.sees("Handed in: 3").does_not_see("Best guesses");
        teacher.activate("Pupils").sees("The class won 6 matches, and luck helped in 2 of them.");
        teacher.sees("Pupil 3: Best guesses").does_not_see("Ann").activate("Show names");
        let ann = "Ann: Best guesses: 100%. Won: 2 of 2. Luck: none needed. Skill: 100.";
        assert_in_order(&teacher.text(), &[ann, "Bo:", "Cy:", "Luck: lucky"]);
        teacher.activate(ann).sees("50 is too low").activate("Next pupil").activate("Next pupil");
        teacher.sees("Cy").sees("1 was risky").activate("OK");
        teacher.activate("Hide names").does_not_see("Ann");
        let first = teacher.controls().into_iter().find(|it| it.name.starts_with("Pupil 1:"));
        teacher.activate(&first.unwrap().name).activate("Next pupil").sees("Pupil 2");
        teacher.does_not_see("Ann").does_not_see("Bo").does_not_see("Cy");
    }

    #[test]
    fn a_damaged_result_is_shown_with_the_words_around_it() {
        let cut = &pupil("Ed", 0.5)[..50];
        let chat = format!("Al: {}\n9:41 Ed Lee: here it is {cut}\nsorry!", pupil("Al", 0.5));
        add(&mut Player::at(&format!("#board/{CODE}")), &chat)
            .sees(&format!("is here: 9:41 Ed Lee: here it is {}... sorry!", &cut[..24]));
    }

    #[test]
    fn a_board_sends_all_its_results_to_another() {
        let whole = SECRETS.map(|secret| guesses(secret, 0.5));
        let mut phone = Player::at(&pupil("Ann", 0.5));
        add(&mut phone, &[1, 2].map(|mark| sitting("Sam", mark, &whole)).join(" "));
        let all = phone.activate("Send all").settle().copy();
        let mut projector = Player::at(&sitting("Sam", 2, &whole));
        add(&mut projector, &all).sees("New: 2. Repeated: 1. Damaged: 0.").sees("Handed in: 3");
    }

    #[test]
    fn a_result_is_renamed_and_removed_and_both_are_undone() {
        let folder = TempDir::new().unwrap();
        let mut teacher = open(&pupil("xXbossXx", 0.5), &folder);
        teacher.activate("xXbossXx").activate("Rename").replace_text(" ").activate("Done");
        teacher.replace_text("Tom").activate("Done").sees("now stands under Tom");
        open(&pupil("xXbossXx", 0.5), &folder).sees("Tom is already on the board.");
        teacher.activate("Tom").activate("Remove").sees("Handed in: 0");
        teacher.activate("Undo").sees("Handed in: 1").activate("Tom").activate("Close");
        teacher.activate("Undo").does_not_see("Tom").does_not_see("Undo");
        open(&format!("#board/{CODE}"), &folder).sees("xXbossXx");
    }

    #[test]
    fn thirty_two_pupils_fit_a_projector_on_every_tab() {
        let name = |number| format!("Alexandrina {number}");
        let links: Vec<_> = (0..32).map(|number| pupil(&name(number), 0.3)).collect();
        let mut teacher = Player::at(&format!("#board/{CODE}"));
        add(teacher.resize(1920.0, 1080.0), &links.join("\n"));
        teacher.activate("Pupils").activate("Show names");
        for tab in ["Collect", "Discuss", "Pupils"] {
            let texts = teacher.activate(tab).settle().painted_text();
            let is_in_view = |text: &&PaintedText| text.clip.contains_rect(text.area);
            let names =
                texts.iter().filter(is_in_view).filter(|text| text.words.starts_with("Alex"));
            assert_eq!(names.count(), 32, "{tab}");
        }
    }

    #[test]
    fn a_link_opened_in_another_window_joins_the_same_board() {
        let folder = TempDir::new().unwrap();
        let mut teacher = open(&format!("#board/{CODE}"), &folder);
        open(&pupil("Ann", 0.5), &folder).sees("Ann is now on the board.");
        open(&pupil("Ann", 0.5), &folder).sees("Ann is already on the board.");
        add(&mut teacher, &pupil("Ann", 0.2)).sees("Ann (2)");
        open(&pupil("Bo", 0.5), &folder);
        teacher.gain_focus().sees("Handed in: 3");
        open(&pupil("Bo", 0.5)[..60], &folder).sees("cut short");
    }

    #[test]
    fn a_paste_that_is_too_much_changes_nothing() {
        let folder = TempDir::new().unwrap();
        let mut teacher = open(&pupil("Ann", 0.5), &folder);
        add(&mut teacher, &crowd(1000)).sees("this would make 1001").activate("Cancel");
        assert_eq!(saved(&folder)["teaching"]["boards"][0]["results"].as_array().unwrap().len(), 1);
        add(&mut teacher, &crowd(999)).sees("Handed in: 1000");
    }

    #[test]
    fn the_csv_is_written_where_the_teacher_says_and_over_nothing_unasked() {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("class.csv");
        std::fs::write(&file, "marks").unwrap();
        let mut teacher = Player::at(&pupil("Zoë", 0.5));
        teacher
            .activate("Pupils")
            .activate("Save CSV")
            .replace_text(file.to_str().unwrap())
            .activate("Save");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "marks");
        teacher.sees("Replace that file?").activate("Replace").sees("Saved");
        assert!(std::fs::read_to_string(&file).unwrap().contains("\r\n\"Zoë\",2,2,1.0,0.0,"));
    }

    #[test]
    fn a_preset_fills_in_the_range_and_leaves_the_other_fields() {
        let mut teacher = Player::at("#class");
        teacher.activate("Custom").settle().click("Title, if you like").write("Owls");
        teacher.activate("Easy").activate("Make the board");
        teacher.sees("Owls").sees("1 to 20 in 6 guesses, 3 matches");
    }

    #[test]
    fn each_result_in_a_long_chat_goes_to_its_own_board() {
        let folder = TempDir::new().unwrap();
        let week = |hints, name| link((0, hints, "K7M", &[1]), name, &[vec![1, 1, 1]]);
        let chat =
            [week(true, "Al"), pupil("Bo", 0.5), week(false, "Cy"), week(true, "Di")].join("\n");
        let mut teacher = open(&format!("#board/{CODE}"), &folder);
        add(&mut teacher, &chat).sees("New: 4. Repeated: 0. Damaged: 0.").sees("other games: 3.");
        add(&mut teacher, &chat).sees("New: 0. Repeated: 4.").does_not_see("other games");
        let boards = saved(&folder)["teaching"]["boards"].take();
        let sizes =
            boards.as_array().unwrap().iter().map(|it| it["results"].as_array().unwrap().len());
        assert_eq!(sizes.collect::<Vec<_>>(), [1, 2, 1]);
        teacher.activate("Back").sees(": 2 results");
    }

    #[test]
    fn a_later_result_takes_the_place_of_an_earlier_one_and_namesakes_stay_apart() {
        let folder = TempDir::new().unwrap();
        let whole = SECRETS.map(|secret| guesses(secret, 0.5));
        let begun = sitting("Sam", 1, &[vec![50]]);
        let mut teacher = open(&begun, &folder);
        teacher.sees("Sam: not finished").activate("Pupils").activate("Show names");
        teacher.activate("Sam, not finished: Skill so far: 100.").activate("OK");
        open(&sitting("Sam", 1, &whole[..1]), &folder)
            .sees("later result from Sam")
            .activate("Pupils")
            .sees("1 of 1");
        add(&mut teacher, &[1, 2].map(|mark| sitting("Sam", mark, &whole)).join(" "))
            .sees("New: 1. Repeated: 0.")
            .sees("Brought up to date: 1.")
            .activate("Pupils")
            .sees("Sam: Best")
            .sees("Sam #2: Best");
        open(&begun, &folder).sees("Sam is already on the board.").does_not_see("not finished");
        assert_eq!(saved(&folder)["teaching"]["boards"][0]["results"].as_array().unwrap().len(), 2);
    }

    #[test]
    fn copied_stands_only_on_the_button_whose_text_was_copied() {
        let mut teacher = Player::at(&format!("#board/{CODE}"));
        let code = teacher.settle().copy_with("Copy code");
        teacher.app.world_mut().trigger(Copied(code));
        teacher.frames(2).sees("Copied").activate("Web page for links").enter("https://a.example/");
        teacher.settle().sees("Copy link").does_not_see("Copied");
    }

    #[test]
    fn the_host_leaves_with_the_card_that_it_stood_on() {
        let mut teacher = Player::at(&format!("#board/{CODE}"));
        assert!(shows_host(&teacher.activate("Web page for links").settle().app));
        assert!(!shows_host(&teacher.enter("https://a.example/").settle().app));
    }
}
