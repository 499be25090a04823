//! A program that uses the whole public API. That it compiles is half of the test.

use std::error::Error;
use std::fmt::Debug;
use std::process::ExitCode;
use std::time::{Duration, UNIX_EPOCH};

use hunch::{
    Answer, BoundsError, CaseReport, CodeError, FrameReport, GameCode, Generator, GuessesLeft,
    Headless, JudgedGuess, Match, NumberError, NumberRange, Outcome, RandomInt, Review, RuleError,
    Secret, TestFrame, TestPlan, Verdict, random_int, random_int_from_text, run_test_frame,
};
use rand::rngs::ChaCha12Rng;

type Done = Result<(), Box<dyn Error>>;

#[test]
fn every_type_keeps_its_traits() {
    fn shared<T: Send + Sync + 'static>() {}
    fn value<T: Debug + Clone + PartialEq + Send + Sync + 'static>(_: Option<T>) {}
    fn small<T: Debug + Copy + Eq + Send + Sync + 'static>(_: Option<T>) {}
    fn error<T: Error + Clone + Eq + Send + Sync + 'static>(_: Option<T>) {}
    small(None::<(Answer, Outcome, Verdict, Generator, GuessesLeft, NumberRange, Secret)>);
    value(None::<(Match, Review, JudgedGuess, FrameReport, CaseReport, GameCode)>);
    error(None::<BoundsError>);
    error(None::<CodeError>);
    error(None::<NumberError>);
    error(None::<RuleError>);
    shared::<(TestFrame, TestPlan, RandomInt, Headless)>();
    let _: fn() -> ExitCode = hunch::run;
    assert!(FrameReport::default().passed());
}

#[test]
fn codes_and_random_integers() -> Done {
    let code = GameCode::new(" Dice ")?;
    assert_eq!((code.to_string().as_str(), &code), ("Dice", &GameCode::new("DICE")?));
    let mut rng: ChaCha12Rng = code.rng();
    assert_eq!(random_int(&mut rng, 1, 1000)?, 924);
    assert_eq!(random_int_from_text(&mut rng, "1", "1,000")?, 91);
    assert_eq!(RandomInt::new(rng).draw(1, 1000)?, 821);
    assert_eq!(RandomInt::from_code(&code).draw_from_text("1", "1000")?, 924);
    Ok(())
}

#[test]
fn errors_keep_their_variants_and_their_words() -> Done {
    let mut dice = RandomInt::from_code(&GameCode::new("dice")?);
    let quoted = |text: &str| format!("{text:?}");
    let refusals = [
        ("", NumberError::Empty, "it is empty, and a number is needed"),
        ("x", NumberError::NotANumber(quoted("x")), "\"x\" is not a number"),
        ("2.5", NumberError::NotWhole(quoted("2.5")), "\"2.5\" is not a whole number"),
        (
            "1.000",
            NumberError::Ambiguous(quoted("1.000")),
            "\"1.000\" is ambiguous: the point could mark thousands or a fraction",
        ),
    ];
    for (text, cause, words) in refusals {
        let low = BoundsError::Low(cause.clone());
        let high = BoundsError::High(cause);
        assert_eq!(low.to_string(), format!("low cannot be used: {words}"));
        assert_eq!(high.to_string(), format!("high cannot be used: {words}"));
        assert_eq!(dice.draw_from_text(text, "9"), Err(low));
        assert_eq!(dice.draw_from_text("1", text), Err(high));
    }
    let reversed = BoundsError::NotAscending { low: 6, high: 1 };
    assert_eq!(reversed.to_string(), "low (6) must be less than high (1)");
    assert_eq!(dice.draw(6, 1), Err(reversed));

    let outside = RuleError::from(NumberError::OutOfRange("0".into(), 1..=100));
    assert!(matches!(outside, RuleError::Number(_)));
    assert_eq!(outside.to_string(), "0 is outside the range 1 to 100");
    assert_eq!(GuessesLeft::new(0), Err(outside));
    assert_eq!(RuleError::MatchOver(3).to_string(), "the guess 3 comes after the end of the match");

    assert_eq!(GameCode::new(" "), Err(CodeError::Empty));
    assert_eq!(CodeError::Empty.to_string(), "the code is empty");
    assert!(matches!(GameCode::new(&"a".repeat(65)), Err(CodeError::TooLong(_))));
    let long = CodeError::TooLong("\"a\"".into());
    assert_eq!(long.to_string(), "the code \"a\" is longer than 64 characters");
    Ok(())
}

#[test]
fn a_match_and_its_review() -> Done {
    let range = NumberRange::new(1, 10)?;
    assert_eq!((range.low(), range.high(), range.count(), range.contains(11)), (1, 10, 10, false));
    assert_eq!(NumberRange::WIDEST.to_string(), "-1000000000 to 1000000000");
    assert_eq!(Secret::draw(&mut GameCode::new("dice")?.rng(), range), Secret::new(10, range)?);

    let mut played = Match::new(Secret::new(2, range)?, GuessesLeft::new(3)?);
    assert_eq!((played.range(), played.outcome()), (range, Outcome::Unfinished));
    assert_eq!((played.guess(7)?, played.guess(1)?), (Answer::TooHigh, Answer::TooLow));
    assert_eq!(played.still_possible(), NumberRange::new(2, 6)?);
    let left: GuessesLeft = played.guesses_left();
    assert_eq!((left.count(), left.to_string().as_str()), (1, "1 guess left"));
    assert_eq!(Review::of(&played), None);
    let mut won = played.clone();
    assert_eq!((won.guess(2)?, won.outcome()), (Answer::Correct, Outcome::Win));
    assert_eq!((played.guess(9)?, played.outcome()), (Answer::TooHigh, Outcome::Loss));

    let review = Review::of(&played).unwrap();
    assert_eq!(serde_json::to_value(&review)?["guesses"][2]["verdict"], "wasted");
    let Review { won, par, slips, luck, guesses, .. } = review;
    assert_eq!((won, par, luck), (false, 0.7, slips - par));
    let verdicts: Vec<_> = guesses.iter().map(|judged| judged.verdict).collect();
    assert_eq!(verdicts, [Verdict::Best, Verdict::Slip, Verdict::Wasted]);
    let JudgedGuess { guess, best_chance, chance, best_low, best_high, .. } = guesses[1];
    assert_eq!((guess, best_chance, chance, best_low, best_high), (1, 0.5, 1.0 / 3.0, 2, 5));
    Ok(())
}

#[test]
fn the_test_frame() -> Done {
    use Generator::*;
    let named = [
        (Sound, "sound"),
        (NeverHigh, "never-high"),
        (Overshoot, "overshoot"),
        (RoundedEnds, "rounded-ends"),
        (ModuloBias, "modulo-bias"),
        (TowardZero, "toward-zero"),
        (FloatPrecision, "float-precision"),
        (Constant, "constant"),
        (Counter, "counter"),
    ];
    for (index, (generator, name)) in named.into_iter().enumerate() {
        assert_eq!((Generator::ALL[index], generator.name()), (generator, name));
    }
    let plan = TestPlan::new(GameCode::new("lab")?).pair("1", "6").draws(2000)?.generator(Constant);
    let mut frame = TestFrame::init(plan.clone());
    frame.advance(500);
    assert_eq!((frame.is_done(), frame.progress()), (false, 0.25));
    frame.advance(1500);
    let report: FrameReport = run_test_frame(plan, |_: &TestFrame| ());
    assert_eq!((&report, report.passed()), (frame.report(), false));
    assert_eq!(serde_json::to_value(&report)?["passed"], false);
    let words = "fail  low \"1\", high \"6\": 2000 draws, lowest 4, highest 4; every draw was 4";
    assert_eq!(report.cases[0].to_string(), words);
    let CaseReport { low, high, valid, passed, reason, draws, lowest, highest, .. } =
        report.cases[0].clone();
    assert_eq!((low + &high, valid, passed), ("16".into(), true, false));
    assert_eq!(reason.as_deref(), Some("every draw was 4"));
    assert_eq!((draws, lowest, highest), (Some(2000u64), Some(4i128), Some(4i128)));
    Ok(())
}

#[test]
fn the_headless_game() -> Done {
    let folder = tempfile::tempdir()?;
    let ninth_of_march = || UNIX_EPOCH + Duration::from_secs(1_710_000_000);
    let daily = Headless::at("#daily").saving_in(&folder).with_clock("UTC0", ninth_of_march)?;
    assert!(daily.terminal(b"6\n")?.contains("Match 1: 1 to 10, win, 1 guess"));
    assert!(folder.path().join("save.json").exists());
    #[cfg(feature = "window")]
    {
        let mut app: bevy::app::App = Headless::at("").window();
        app.update();
        assert!(app.should_exit().is_none());
    }
    Ok(())
}
