//! Each host's view: its character, its stage, its voice and the picture of its idea.

mod balloons;
mod clues;
pub mod digits;
mod echo;
mod fibber;
pub mod fox;
pub mod toll;
mod warmer;

use super::host_view::HostView;
use crate::common::picture::Figure::Inset;
use crate::common::picture::Picture;
use crate::programs::puzzles::rules::Host;

static VIEWS: &[HostView] = &[
    balloons::VIEW,
    warmer::VIEW,
    echo::VIEW,
    fibber::VIEW,
    digits::VIEW,
    clues::VIEW,
    fox::VIEW,
    toll::VIEW,
];

/// The picture on the hub's Puzzles card. It is 2.6 times as wide as it is high.
pub const GROUP_PORTRAIT: Picture = &[
    Inset([-104.0, 6.0, 80.0], warmer::VIEW.portrait),
    Inset([-45.0, 6.0, 80.0], toll::VIEW.portrait),
    Inset([23.0, 6.0, 80.0], clues::VIEW.portrait),
    Inset([84.0, 6.0, 80.0], fox::VIEW.portrait),
];

pub fn view_of(host: &Host) -> &'static HostView {
    VIEWS.iter().find(|host_view| host_view.host == host.name).expect("every host has a view")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::puzzles::flow::words::phrases;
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
            let host_view = view_of(host);
            for other in HOSTS[..index].iter().map(view_of) {
                assert!(
                    host_view.ink != other.ink && host_view.timbre != other.timbre,
                    "{}",
                    host.name
                );
            }
        }
    }
}
