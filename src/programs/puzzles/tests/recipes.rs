//! Reading, writing and refusing recipes.

use proptest::prelude::*;

use super::play::{all_levels, level, solution};
use crate::common::code::GameCode;
use crate::common::errors::LocalizedError;
use crate::programs::puzzles::flow::start::LevelName;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::level_numbers::Decoded;
use crate::programs::puzzles::rules::{Level, Recipe, level_numbers};

fn recipe(text: &str) -> Recipe {
    Recipe::parse(HOSTS, text).unwrap()
}

#[test]
fn gaps_and_given_rows_change_the_puzzle() {
    assert_eq!(solution("warmer/13/not-8-9-11"), (4, vec![3, 10]));
    assert_eq!(
        solution("digits/3/6/given-351.0.2-613.1.1"),
        (2, vec![243, 263, 423, 463, 526, 546, 562, 564])
    );
    assert_eq!(solution("digits/3/6/given-316.0.2-615.0.3-413.0.1"), (1, vec![561]));
}

#[test]
fn a_recipe_has_one_spelling_which_keeps_the_order_of_cards_and_rows() {
    for (typed, spelling) in [
        (" FOX/GC-c2B-ba\r\n", "fox/ab-c2b-cg"),
        ("\u{FEFF}Toll/03-１-4/", "toll/3-1-4"),
        ("warmer/13/NOT-11-8-9", "warmer/13/not-8-9-11"),
        ("clues/14/Has1-even/not-3-2", "clues/14/has1-even/not-2-3"),
        ("digits / 3 / 6 / given-613.1.1 - 351.0.2", "digits/3/6/given-613.1.1-351.0.2"),
        ("bal\u{200B}loons/21/2", "balloons/21/2"),
    ] {
        assert_eq!(recipe(typed).to_string(), spelling);
    }
    for level in all_levels() {
        let host = level.host();
        let listed = host.levels[usize::from(level.number().unwrap() - 1)];
        assert_eq!(level.recipe().unwrap().to_string(), format!("{}/{listed}", host.name));
    }
}

#[test]
fn a_bad_recipe_is_refused_with_the_part_that_is_wrong() {
    for (text, cause) in [
        ("wolf/ab", r#""wolf" is not a host"#),
        ("fox/", "missing: it should look like fox/ef-fg"),
        ("fox/ab--bc", "is missing"),
        ("fox/ab-bm", r#""bm" is not a tunnel"#),
        ("fox/ab-de", r#"tunnel "de" are not side by side"#),
        ("fox/aa", r#"tunnel "aa" are not side by side"#),
        ("fox/ab-b2a", r#""b2a" is in the recipe twice"#),
        ("fox/ab-kl", r#"hole "k" is not joined"#),
        ("fox/ab-b2c", r#"hole "c" has no way out"#),
        ("fox/ab-bf-ef-ae", "cannot be solved"),
        ("toll/3", "from 2 to 15"),
        ("toll/1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1", "from 2 to 15"),
        ("toll/3-21", r#""21" is outside the range 1 to 20"#),
        ("toll/3-0", r#""0" is outside"#),
        ("toll/3-x", r#""x" is not a number"#),
        ("clues/33/even", r#""33" is outside"#),
        ("clues/9/odd", r#""odd" is not a card"#),
        ("clues/9/multiple", r#""multiple" is not a card"#),
        ("clues/9/multiple0", r#""0" is outside"#),
        ("clues/9/even-even", r#""even" is in the recipe twice"#),
        ("clues/32/has9", "more than 20 guesses"),
        ("warmer/36", r#""36" is outside"#),
        ("warmer/5/not-6", r#""6" is outside"#),
        ("warmer/2/not-1-2", r#"after "2" in the recipe, nothing is left"#),
        ("warmer/5/but-2", r#""but-2" does not belong"#),
        ("digits/1/5", r#""1" is outside"#),
        ("digits/3/7", r#""3/7" makes more than 120 codes"#),
        ("digits/2/4/given-12", r#""12" is not a row"#),
        ("digits/2/4/given-11.0.0", "the digit 1 twice"),
        ("digits/2/4/given-12.0.0-34.0.0", r#"after "34.0.0""#),
        ("balloons/21", "is missing"),
        ("balloons/21/6", r#""6" is outside"#),
        ("balloons/21/1", "more than 20 guesses"),
        ("echo/55", r#""55" is outside"#),
        ("fibber/7/not-2", r#""not-2" does not belong"#),
    ] {
        let said = LevelName::new(text).level(jiff::civil::Date::MIN).unwrap_err().message();
        assert!(said.contains(cause), "{text}: {said}");
    }
}

#[test]
fn the_largest_recipes_are_solved() {
    let largest = ["digits/2/9", "digits/4/5", "digits/5/5", "balloons/100/5", "balloons/20/1"];
    assert_eq!(largest.map(|text| solution(text).0), [6, 5, 6, 7, 20]);
}

#[test]
fn a_search_gives_up_at_its_limit_and_learns_nothing_false() {
    let mut solver = level("warmer-8").solver();
    let start = solver.puzzle().start();
    assert_eq!(solver.within(5_000, |solver| solver.cost_needed(start)), None);
    assert!(solver.positions_seen() < 6_000);
    assert_eq!(solver.cost_needed(start), 6);
}

#[test]
fn a_mirror_a_turn_or_other_digits_make_no_new_puzzle() {
    for (one, same, other) in [
        ("fox/ab-b2c-cg", "fox/h2l-dh-kl", "fox/ab-bc-c2g-gk"),
        ("fox/a2b-bc", "fox/bf-j2f", "fox/a2b-bf"),
        ("toll/1-2-5", "toll/5-2-1", "toll/2-1-5"),
        ("warmer/9/not-2-3", "warmer/9/not-7-8", "warmer/9/not-3-4"),
        ("clues/9/even-prime", "clues/9/prime-even", "clues/9/even-square"),
        (
            "digits/2/5/given-12.0.1-23.1.0",
            "digits/2/5/given-41.1.0-54.0.1",
            "digits/2/5/given-12.0.1-13.1.0",
        ),
    ] {
        assert_eq!(recipe(one).canonical_form(), recipe(same).canonical_form(), "{one}");
        assert_ne!(recipe(one).canonical_form(), recipe(other).canonical_form(), "{one}");
    }
}

#[test]
fn the_numbers_of_a_level_are_the_same_in_every_release() {
    let pinned: [(&str, &[u64]); 11] = [
        ("toll-8", &[63]),
        ("2027-01-10", &[120_270_110]),
        ("2027-01-12", &[128, 1]),
        ("balloons/21/2", &[129, 2, 21, 2]),
        ("warmer/13/not-1-3", &[130, 2, 13, 5]),
        ("echo/9", &[131, 1, 9]),
        ("fibber/7", &[132, 1, 7]),
        ("digits/3/6/given-351.0.2", &[133, 3, 3, 6, 35_102]),
        ("clues/9/square-multiple3-factor24-has1", &[134, 6, 9, 0, 2, 12, 76, 8]),
        ("fox/ab-e2a", &[135, 1, 13]),
        ("toll/3-1-4", &[136, 3, 3, 1, 4]),
    ];
    for (name, mut numbers) in pinned {
        assert_eq!(level_numbers::encode(HOSTS, &level(name)), numbers, "{name}");
        assert_eq!(
            level_numbers::decode(HOSTS, &mut numbers).and_then(Decoded::solved),
            Some(level(name))
        );
    }
}

#[test]
fn a_date_in_the_first_form_means_the_rotas_puzzle_even_after_the_list_begins() {
    let day = jiff::civil::date(2027, 3, 1);
    let decoded =
        level_numbers::decode(HOSTS, &mut &[120_270_301][..]).and_then(Decoded::solved).unwrap();
    assert_eq!(decoded, Level::of_rota_day(HOSTS, day));
    assert_ne!(decoded, Level::of_day(HOSTS, day));
}

proptest! {
    #![proptest_config(crate::common::seeded(400))]

    #[test]
    fn a_recipe_reads_back_from_its_text_and_from_its_numbers(
        host in 0..HOSTS.len(),
        grade in 1..=100u8,
        seed in "[a-z]{8}",
    ) {
        let host = &HOSTS[host];
        let text = (host.dealing.draw)(grade, &mut GameCode::new(&seed).unwrap().rng());
        let drawn = Recipe::of_host(host, &text).unwrap();
        prop_assert_eq!(drawn.to_string(), format!("{}/{text}", host.name));
        prop_assert_eq!(&recipe(&drawn.to_string().to_uppercase()), &drawn);
        prop_assert_eq!(Recipe::from_numbers(host, &drawn.to_numbers()), Some(drawn));
    }
}
