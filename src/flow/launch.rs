//! What to open: a program, and perhaps the game that a code stands for.

use bevy::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

use super::catalogue::Program;
use crate::rules::code::GameCode;
use crate::rules::guess::SetUp;

/// As a resource, this is the program that is running.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Launch {
    pub program: Program,
    pub code: Option<GameCode>,
    /// Custom's set-up, once it is known.
    pub set_up: Option<SetUp>,
}

/// The web page's own address, for links. There is none on the desktop.
#[derive(Resource)]
pub struct Site(pub String);

impl Launch {
    pub fn new(program: Program) -> Self {
        Self { program, code: None, set_up: None }
    }

    /// Reads `#classic`, `#classic/CODE` or `#custom/CODE/1/100/7`, alone or at the end of a link.
    pub fn from_address(address: &str) -> Option<Self> {
        let (_, path) = address.split_once('#')?;
        let parts: Vec<_> = (path.trim_end_matches('/').split('/'))
            .map(|part| percent_decode_str(part).decode_utf8().ok())
            .collect::<Option<_>>()?;
        let launch = Self::new(Program::named(&parts[0])?);
        match &parts[1..] {
            [] => Some(launch),
            [code] => Some(Self { code: Some(GameCode::new(code).ok()?), ..launch }),
            [code, low, high, guesses] if launch.program == Program::Custom => Some(Self {
                code: Some(GameCode::new(code).ok()?),
                set_up: Some(SetUp::read(low, high, guesses).ok()?),
                ..launch
            }),
            _ => None,
        }
    }

    /// The address that opens this again.
    pub fn address(&self) -> String {
        let mut parts = vec![self.program.entry().name.to_owned()];
        if let Some(code) = &self.code {
            parts.push(utf8_percent_encode(code.as_typed(), NON_ALPHANUMERIC).to_string());
            parts.extend(self.set_up.into_iter().flat_map(SetUp::texts));
        }
        format!("#{}", parts.join("/"))
    }

    /// The code that was given, or else a new one.
    pub fn code_or_fresh(&self) -> GameCode {
        self.code.clone().unwrap_or_else(fresh_code)
    }
}

/// The system's randomness, for fresh codes and password salts. All else follows from a code.
pub fn system_rng() -> impl rand::Rng {
    UnwrapErr(SysRng)
}

pub fn fresh_code() -> GameCode {
    GameCode::fresh(&mut system_rng())
}
