//! Each command's JSON. Keys may be added. Those recorded keep their values, but for `"any"`,
//! which stands for a number that depends on the day.

use serde_json::Value;

use crate::support::{hunch_with_save, run};

#[derive(serde::Deserialize)]
struct Recording {
    arguments: String,
    save: Option<String>,
    status: i32,
    prints: Value,
}

fn holds(now: &Value, recorded: &Value) -> bool {
    match (now, recorded) {
        (Value::Object(now), Value::Object(recorded)) => {
            recorded.iter().all(|(key, value)| now.get(key).is_some_and(|now| holds(now, value)))
        }
        (Value::Array(now), Value::Array(recorded)) => {
            now.len() == recorded.len() && now.iter().zip(recorded).all(|(a, b)| holds(a, b))
        }
        _ => now == recorded || (now.is_number() && recorded == "any"),
    }
}

#[test]
fn every_command_keeps_its_keys_values_and_status() {
    let recordings: Vec<Recording> =
        serde_json::from_str(include_str!("../../fixtures/release/commands.json")).unwrap();
    for Recording { arguments, save, status, prints } in recordings {
        let ran = run(&mut hunch_with_save(&arguments, save.as_deref()));
        let now = serde_json::from_str(&ran.out).unwrap();
        assert!(holds(&now, &prints), "{arguments} printed\n{now}\nand not\n{prints}");
        assert_eq!(ran.status, status, "{arguments}");
    }
}
