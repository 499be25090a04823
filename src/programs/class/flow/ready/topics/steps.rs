//! The steps that the lessons with a board share.

use crate::common::words::t;
use crate::programs::class::flow::ready::lesson::Step;

pub const PLAY: Step = Step { minutes: 10, what: || t!("plan-step-play") };
pub const COLLECT: Step = Step { minutes: 3, what: || t!("plan-step-collect") };
pub const DISCUSS: Step = Step { minutes: 12, what: || t!("plan-step-discuss") };
