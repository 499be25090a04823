//! What a ready lesson adds to its sheet and its key.

use crate::common::paper::drawing::{Drawing, PAGE_WIDTH, Point};
use crate::common::paper::html::Html;
use crate::common::words::t;
use crate::programs::class::flow::ready::{DICE, Lesson, MAKING};

const THROWS: u8 = 60;
const THROWS_A_ROW: u8 = 15;
const MOST_PRICES: u8 = 9;

/// The questions are only here, as one can give away the answer to another.
pub fn key(lesson: &Lesson) -> Html {
    let mut html = Html::default();
    html.text("p", &(lesson.teaches)()).text("h2.spaced", &t!("plan-questions"));
    let mut questions = Html::default();
    for question in lesson.questions {
        let mut item = Html::default();
        item.text("p.strong", &(question.ask)()).text("p", &(question.answer)());
        questions.nest("li", &item);
    }
    html.nest("ol", &questions).text("h2", &t!("paper-more")).text("p.last", &(lesson.more)());
    html
}

/// What pupils do on paper besides a class game. Most lessons have nothing.
pub fn task(lesson: &Lesson) -> Html {
    if lesson.name == DICE.name {
        throws_and_tally()
    } else if lesson.name == MAKING.name {
        room_for_a_puzzle()
    } else {
        Html::default()
    }
}

fn add_section(html: &mut Html, title: &str, how: &str, picture: &Drawing, question: &str) {
    let mut section = Html::default();
    section.text("h2", title).text("p", how).append(&picture.to_html(title));
    html.nest("section", section.text("p.blank", question));
}

fn throws_and_tally() -> Html {
    let mut html = Html::default();
    html.text("p.blank", &t!("paper-dice-predict", throws = THROWS));
    let step = PAGE_WIDTH / f32::from(THROWS_A_ROW);
    let mut boxes = Drawing::default();
    for throw in 0..THROWS {
        let x = f32::from(throw % THROWS_A_ROW) * step;
        let y = f32::from(throw / THROWS_A_ROW) * step;
        boxes.frame([x, y], [step - 1.0, step - 1.0]);
        boxes.text([x + 2.2, y + 1.8], 2.2, &(throw + 1).to_string());
    }
    let how = t!("paper-dice-throw", throws = THROWS);
    add_section(&mut html, &t!("paper-dice-throws"), &how, &boxes, &t!("paper-dice-repeats"));
    let mut tally = Drawing::default();
    for face in 1..=6 {
        let y = f32::from(face - 1) * 13.0;
        draw_die(&mut tally, [0.0, y], face);
        tally.frame([14.0, y], [PAGE_WIDTH - 36.0, 12.0]);
        tally.frame([PAGE_WIDTH - 20.0, y], [19.0, 12.0]);
    }
    let how = t!("paper-dice-count");
    add_section(&mut html, &t!("paper-dice-tally"), &how, &tally, &t!("paper-dice-verdict"));
    html
}

fn draw_die(drawing: &mut Drawing, [x, y]: Point, face: u8) {
    const OPPOSITE_PIPS: [Point; 3] = [[3.0, -3.0], [3.0, 3.0], [3.0, 0.0]];
    drawing.frame([x, y], [12.0, 12.0]);
    if face % 2 == 1 {
        drawing.dot([x + 6.0, y + 6.0], 1.1);
    }
    for [across, down] in &OPPOSITE_PIPS[..usize::from(face / 2)] {
        drawing.dot([x + 6.0 + across, y + 6.0 + down], 1.1);
        drawing.dot([x + 6.0 - across, y + 6.0 - down], 1.1);
    }
}

/// A puzzle for Toll with no prices yet, and a box for its plan.
fn room_for_a_puzzle() -> Html {
    let mut blank = Drawing::default();
    for number in 1..=MOST_PRICES {
        let x = f32::from(number - 1) * 16.0;
        blank.tile([x, 0.0], 15.0, number.into());
        blank.circle([x + 7.2, 15.0], 6.0);
    }
    let mut html = Html::default();
    let target = t!("paper-own-target");
    add_section(&mut html, &t!("paper-own"), &t!("paper-own-how"), &blank, &target);
    let mut room = Drawing::default();
    room.frame([0.0, 0.0], [PAGE_WIDTH, 62.0]);
    let result = t!("paper-own-result");
    add_section(&mut html, &t!("paper-own-plan"), &t!("paper-own-plan-how"), &room, &result);
    html
}
