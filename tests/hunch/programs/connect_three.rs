//! Connect Three, in the terminal and the window.

use crate::support::{assert_in_order, terminal};

fn console(lines: &str) -> String {
    terminal("#connect-three/test", &lines.split(' ').collect::<Vec<_>>())
}

#[test]
fn a_win_on_the_last_box_is_no_draw() {
    let said = console("human 1 2 4 5 6 3 8 9 7");
    assert_in_order(
        &said,
        &["X wins", "X 1, O 0, tied 0", "X to move", " 1 | 2 | 3", "Thanks for playing"],
    );
    assert_eq!((said.matches("X wins").count(), said.matches("Draw").count()), (1, 0));
}

#[test]
fn the_tally_stays_from_board_to_board() {
    let said = console("human 1 2 3 5 4 6 8 7 9 1 4 2 5 9 6 quit y");
    assert_in_order(
        &said,
        &["Draw", "O wins", "End the match and the game?", "X 0\nO 1\nTied 1", "Thanks"],
    );
}

#[test]
fn a_taken_box_or_a_bad_move_costs_nothing() {
    let said = console("nobody HUMAN 5 5 0 ten ٠١");
    assert_in_order(
        &said,
        &["not one of", "O to move", "O to move\nBox 5 is taken", "not one of", " O | 2 | 3"],
    );
}

#[test]
fn the_computer_answers_each_move_in_the_terminal() {
    let said = console("perfect 1 2 3 4 5 6 7 8 9");
    assert_in_order(&said, &["X to move", "The host took 5", "The host took 3", "O wins"]);
    assert!(!said.contains("O to move"));
}

#[cfg(feature = "window")]
mod in_a_window {
    use bevy::input::keyboard::Key;

    use crate::support::driver::Player;

    #[test]
    fn clicks_digits_and_arrows_all_mark_boxes() {
        let mut player = Player::at("#connect-three");
        player.click("Two players").settle();
        player.press(Key::Enter).sees("Box 5, X");
        player.press(Key::ArrowUp).press(Key::ArrowLeft).press(Key::Enter).sees("Box 1, O");
        player.cancels_and_declines().click("Box 1, O").sees("X to move").sees("Box 1 is taken");
        player.click("Box 4, empty").write("26").sees("X wins").settle().cancels_and_declines();
        player.click("New board").sees("Box 5, empty").sees("X 1, O 0");
        player.click("Cancel").click("Yes").sees("The score so far").sees("X 1");
        player.press(Key::Enter).sees("Thanks for playing");
    }

    #[test]
    fn the_computer_opens_every_board_when_it_is_x() {
        let mut player = Player::at("#connect-three/test");
        player.click("Perfect").click("Play O").sees("O to move").sees(", X");
        while player.text().contains("to move") {
            let free =
                player.controls().into_iter().find(|control| control.name.ends_with("empty"));
            player.click(&free.unwrap().name);
        }
        player.does_not_see("O wins").press(Key::Enter).sees("O to move").sees(", X");
    }

    #[test]
    fn with_nothing_to_lose_cancel_just_leaves() {
        for steps in [&[][..], &["Perfect"], &["Two players"]] {
            let mut player = Player::at("#connect-three");
            steps.iter().for_each(|step| _ = player.click(step));
            player.press(Key::Escape).sees("Play Classic");
        }
    }
}
