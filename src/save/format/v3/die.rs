//! The throws in Test a die. They belong to the device.

use serde::{Deserialize, Serialize};

use crate::save::format::parts::Part;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedDie {
    pub low: i64,
    pub high: i64,
    pub throws: Vec<i64>,
}

impl Part for SavedDie {}
