//! Scan, with what a camera would report. `tests/web/scan.spec.js` has the camera itself.

use hunch::Headless;
use hunch::unstable::{CameraError, CameraEvent, SupportsCamera, uses_camera};

use super::pupils::{CODE, link, pupil};
use crate::support::driver::Player;

fn board(folder: &tempfile::TempDir) -> Player {
    let mut teacher = Player::of(Headless::at(&format!("#board/{CODE}")).saving_in(folder));
    teacher.activate("Collect");
    teacher
}

fn report(teacher: &mut Player, event: CameraEvent) -> &mut Player {
    teacher.app.world_mut().write_message(event);
    teacher.frames(3)
}

fn show(teacher: &mut Player, text: impl Into<String>) -> &mut Player {
    report(teacher, CameraEvent::Read(text.into()))
}

fn scanning(folder: &tempfile::TempDir) -> Player {
    let mut teacher = board(folder);
    teacher.app.insert_resource(SupportsCamera);
    teacher.activate("Scan").sees("Starting the camera");
    report(&mut teacher, CameraEvent::Started { can_switch: true }).sees("Show your QR code");
    teacher
}

#[test]
fn each_pupil_is_greeted_by_name_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let teacher = &mut scanning(&folder);
    show(teacher, pupil("Zoë", 0.5)).sees("Thank you, Zoë!").sees("Handed in: 1");
    show(teacher, pupil("<b>Bo</b>", 0.2)).sees("Thank you, <b>Bo</b>!");
    teacher.activate("Switch camera").sees("Thank you, <b>Bo</b>!");
    assert!(uses_camera(&teacher.app));
    show(&mut scanning(&folder), pupil("Zoë", 0.5)).sees("Zoë is already on the board.");
}

#[test]
fn a_code_that_is_no_result_of_this_game_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let teacher = &mut scanning(&folder);
    show(teacher, format!("https://a.example/#class/{CODE}")).sees("That QR code is not a result.");
    show(teacher, &pupil("Zoë", 0.5)[..40]).sees("That result is damaged");
    let other_game = link((0, true, "K7M", &[1]), "Ann", &[vec![1, 1, 1]]);
    show(teacher, other_game).sees("Ann played another game.").does_not_see("Thank you");
}

#[test]
fn the_camera_is_wanted_only_while_scan_shows() {
    let folder = tempfile::tempdir().unwrap();
    let teacher = &mut scanning(&folder);
    assert!(uses_camera(&teacher.app));
    teacher.activate("Done");
    assert!(!uses_camera(&teacher.app));
    teacher.activate("Scan");
    report(teacher, CameraEvent::Failed(CameraError::InUse)).sees("The camera is busy.");
    assert!(!uses_camera(&teacher.app));
    teacher.activate("Try again").sees("Starting the camera");
}

#[test]
fn the_desktop_says_why_it_cannot_scan_and_what_else_to_do() {
    let folder = tempfile::tempdir().unwrap();
    let mut teacher = board(&folder);
    teacher.activate("Scan").sees("this is the desktop program").does_not_see("Try again");
    teacher.activate("Add results").sees("Paste the results");
}
