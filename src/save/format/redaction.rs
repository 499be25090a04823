//! Takes a deleted profile out of a kept copy, which may be of any version, or damaged.

use serde_json::Value;

use super::checksum;
use super::v3::Account;
use crate::common::text::folded;

/// How each profile starts, in a save as Hunch writes it.
const PROFILE_START: &str = r#"{"account":"#;

/// The copy without this account's profile, or `None` if it does not hold it.
pub fn without_profile(copy: &[u8], account: &Account) -> Option<Vec<u8>> {
    let text = encoding_rs::UTF_8.decode(copy).0;
    let Ok(mut json) = serde_json::from_str::<Value>(&text) else {
        return without_profile_text(&text, account);
    };
    let had_right_checksum = checksum::is_right(&json);
    // Every list is searched, because the damage may be to the key `profiles`.
    let lists = json.as_object_mut()?.values_mut().filter_map(Value::as_array_mut);
    let removed = lists.flat_map(|list| list.extract_if(.., |item| is_profile_of(item, account)));
    if removed.count() == 0 {
        return None;
    }
    if json["signed_in"].as_str().is_some_and(|name| folded(name) == folded(&account.name)) {
        json["signed_in"] = Value::Null;
    }
    if had_right_checksum {
        json[checksum::KEY] = checksum::of(&json).into();
    }
    Some(json.to_string().into_bytes())
}

fn is_profile_of(profile: &Value, account: &Account) -> bool {
    let mut parts = profile.as_object().into_iter().flat_map(|parts| parts.values());
    parts.any(|part| {
        let fields = part.as_object().into_iter().flat_map(|fields| fields.values());
        is_account(fields.filter_map(Value::as_str), account)
    })
}

/// Goes by an account's values, as its keys may be damaged. Somebody of the same name with another
/// password is another person.
fn is_account<'a>(values: impl Iterator<Item = &'a str> + Clone, account: &Account) -> bool {
    match values.clone().find(|value| value.starts_with("$argon2")) {
        Some(hash) => account.password_hash.as_deref() == Some(hash),
        None => values.map(folded).any(|value| value == folded(&account.name)),
    }
}

/// For a copy that is not JSON, such as one that was cut short.
fn without_profile_text(text: &str, account: &Account) -> Option<Vec<u8>> {
    let name = Value::from(account.name.as_str());
    let start = text.find(&format!(r#"{PROFILE_START}{{"name":{name}"#))?;
    let after_start = &text[start + PROFILE_START.len()..];
    let ends = [PROFILE_START, r#"],"recent_answers""#, r#"],"settings""#]
        .map(|end| after_start.find(end));
    let length = ends.into_iter().flatten().min().unwrap_or(after_start.len());
    let rest = [&text[..start], &after_start[length..]].concat();
    Some(rest.replace(&format!(r#""signed_in":{name}"#), r#""signed_in":null"#).into_bytes())
}
