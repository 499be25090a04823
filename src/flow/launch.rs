//! What to open: a program, and perhaps the game that a code stands for.

use bevy::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

use super::catalogue::Program;
use crate::rules::code::GameCode;

/// As a resource, this is the program that is running.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Launch {
    pub program: Program,
    pub code: Option<GameCode>,
}

impl Launch {
    pub fn new(program: Program) -> Self {
        Self { program, code: None }
    }

    /// Reads `#classic` or `#classic/CODE`, alone or at the end of a link.
    pub fn from_address(address: &str) -> Option<Self> {
        let (_, path) = address.split_once('#')?;
        let parts: Vec<_> = (path.trim_end_matches('/').split('/'))
            .map(|part| percent_decode_str(part).decode_utf8().ok())
            .collect::<Option<_>>()?;
        let launch = Self::new(Program::named(&parts[0])?);
        match &parts[1..] {
            [] => Some(launch),
            [code] => Some(Self { code: Some(GameCode::new(code).ok()?), ..launch }),
            _ => None,
        }
    }

    /// The address that opens this again.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    pub fn address(&self) -> String {
        let code = self
            .code
            .iter()
            .map(|code| format!("/{}", utf8_percent_encode(code.as_typed(), NON_ALPHANUMERIC)));
        format!("#{}{}", self.program.entry().name, code.collect::<String>())
    }

    /// The code that was given, or else a new one.
    pub fn code_or_fresh(&self) -> GameCode {
        self.code.clone().unwrap_or_else(fresh_code)
    }
}

/// The only place where Hunch asks the system for randomness. All else follows from a code.
pub fn fresh_code() -> GameCode {
    GameCode::fresh(&mut UnwrapErr(SysRng))
}
