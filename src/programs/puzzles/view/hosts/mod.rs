//! Each host's view: its character, its stage, its voice and the picture of its idea.

mod balloons;
mod clues;
mod digits;
mod echo;
mod fibber;
mod warmer;

use super::look::Look;
use crate::common::picture::Figure::Inset;
use crate::common::picture::Picture;
use crate::programs::puzzles::rules::Host;

static LOOKS: &[Look] =
    &[balloons::LOOK, warmer::LOOK, echo::LOOK, fibber::LOOK, digits::LOOK, clues::LOOK];

/// For the hub. It is 2.6 times as wide as it is high.
pub const GROUP_PORTRAIT: Picture = &[
    Inset([-103.0, 6.0, 80.0], warmer::LOOK.portrait),
    Inset([-46.0, 6.0, 80.0], fibber::LOOK.portrait),
    Inset([17.0, 6.0, 80.0], digits::LOOK.portrait),
    Inset([75.0, 6.0, 80.0], balloons::LOOK.portrait),
];

pub fn look_of(host: &Host) -> &'static Look {
    LOOKS.iter().find(|look| look.host == host.name).expect("every host has a view")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::puzzles::flow::phrases;
    use crate::programs::puzzles::hosts::HOSTS;

    #[test]
    fn every_host_has_its_own_words_colour_and_voice() {
        for (index, host) in HOSTS.iter().enumerate() {
            let [rule, _] = phrases::rules(host);
            assert!(
                ![phrases::host(host), phrases::motto(host), rule.clone()]
                    .contains(&host.name.into())
            );
            assert!(rule.matches(['.', '!']).count() <= 2, "{rule}");
            let look = look_of(host);
            for other in HOSTS[..index].iter().map(look_of) {
                assert!(look.ink != other.ink && look.timbre != other.timbre, "{}", host.name);
            }
        }
    }
}
