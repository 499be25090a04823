//! The notes of each tune, and the bell-like waveform that plays them.

use std::f32::consts::TAU;

use crate::window::feedback::{Feedback, Timbre};

pub const SAMPLE_RATE: u32 = 24_000;
const ATTACK_SECONDS: f32 = 0.006;
const ECHO_SECONDS: f32 = 0.24;

struct Tune {
    /// In semitones above the A at 440 Hz.
    notes: &'static [f32],
    /// The seconds from one note to the next. Each rings for three times as long.
    beat: f32,
    strength: f32,
}

fn tune(feedback: Feedback) -> Tune {
    let (notes, beat, strength): (&[f32], _, _) = match feedback {
        Feedback::Key => (&[12.0], 0.012, 0.1),
        Feedback::TooHigh => (&[10.0, 3.0], 0.08, 0.25),
        Feedback::TooLow => (&[3.0, 10.0], 0.08, 0.25),
        Feedback::Refusal => (&[-9.0, -9.0], 0.05, 0.25),
        Feedback::Success => (&[15.0, 19.0], 0.05, 0.16),
        Feedback::Win => (&[3.0, 7.0, 10.0, 15.0], 0.1, 0.25),
        Feedback::Loss => (&[-2.0, -6.0, -9.0], 0.14, 0.25),
        Feedback::LastSecond => (&[19.0], 0.03, 0.22),
        Feedback::Answer => (&[5.0, 5.0], 0.07, 0.2),
        Feedback::Pop => (&[22.0, -14.0], 0.008, 0.2),
    };
    Tune { notes, beat, strength }
}

pub fn samples(feedback: Feedback, timbre: Timbre, loudness: f32) -> Vec<f32> {
    let Tune { notes, beat, strength } = tune(feedback);
    let echo = if timbre.has_echo { ECHO_SECONDS } else { 0.0 };
    let count = ((beat * (notes.len() + 2) as f32 + echo) * SAMPLE_RATE as f32) as u32;
    let played = |time: f32| -> f32 {
        let ring = |(place, note)| bell(note, time - f32::from(place) * beat, beat * 3.0, timbre);
        (0u8..).zip(notes.iter().copied()).map(ring).sum()
    };
    let sample = |index: u32| {
        let time = index as f32 / SAMPLE_RATE as f32;
        let echoed = if timbre.has_echo { 0.35 * played(time - echo) } else { 0.0 };
        // Squared, so that equal steps of the volume setting sound equal.
        (played(time) + echoed) * strength * loudness * loudness
    };
    (0..count).map(sample).collect()
}

/// One sample of one note. The note fades in and out, since a sudden edge is heard as a click.
fn bell(note: f32, time: f32, length: f32, timbre: Timbre) -> f32 {
    let envelope = (time / ATTACK_SECONDS).clamp(0.0, 1.0) * (1.0 - time / length).max(0.0).powi(2);
    let note = note + timbre.pitch + timbre.slide * (time / length).clamp(0.0, 1.0) / 2.0;
    let phase = TAU * 440.0 * (note / 12.0).exp2() * time;
    let buzz = (3.0 * phase).sin() / 3.0 + (5.0 * phase).sin() / 5.0;
    envelope * (phase.sin() + 0.2 * (2.0 * phase).sin() + timbre.buzz * buzz)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_soft_and_free_of_clicks() {
        use Feedback::*;
        let all = [Key, TooHigh, TooLow, Refusal, Success, Win, Loss, LastSecond, Answer, Pop];
        let odd = Timbre { pitch: -7.0, slide: 4.0, buzz: 1.0, has_echo: true };
        for (feedback, timbre) in all.into_iter().flat_map(|it| [(it, Timbre::BELL), (it, odd)]) {
            let sound = samples(feedback, timbre, 1.0);
            let peak = sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(
                (0.05..0.5).contains(&peak) && sound.len() < SAMPLE_RATE as usize,
                "{feedback:?}"
            );
            assert!(sound[0] == 0.0 && sound[sound.len() - 1].abs() < 0.001, "{feedback:?}");
        }
    }

    #[test]
    fn too_high_falls_and_too_low_rises() {
        let rises = |feedback| {
            let sound = samples(feedback, Timbre::BELL, 1.0);
            let crossings =
                |part: &[f32]| part.windows(2).filter(|two| two[0] * two[1] < 0.0).count();
            crossings(&sound[..1500]) < crossings(&sound[sound.len() - 1500..])
        };
        assert!(rises(Feedback::TooLow) && !rises(Feedback::TooHigh));
    }
}
