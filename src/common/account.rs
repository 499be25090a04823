//! What a name, an email and a password may be.

use argon2::{Argon2, Params, PasswordHash, PasswordHasher, PasswordVerifier};
use email_address::{EmailAddress, Options};

use super::text::{printable, trimmed};
use super::unicode::NormalForm::{Nfc, Nfkc};

pub const LONGEST_NAME: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AccountError {
    Blank,
    LongName,
    UnprintableName,
    InvalidEmail,
    Exists,
    EmailInUse,
    Unknown,
    WrongPassword,
    Unhashable,
}

pub fn filled(text: &str) -> Result<&str, AccountError> {
    Some(trimmed(text)).filter(|text| !text.is_empty()).ok_or(AccountError::Blank)
}

pub fn read_name(text: &str) -> Result<String, AccountError> {
    let name = Nfc.of(filled(text)?);
    match name.chars().count() {
        _ if printable(&name) != name => Err(AccountError::UnprintableName),
        ..=LONGEST_NAME => Ok(name),
        _ => Err(AccountError::LongName),
    }
}

pub fn read_email(text: &str) -> Result<String, AccountError> {
    let email = filled(text)?;
    let plain = Options::default().with_required_tld().without_display_text();
    let is_valid =
        EmailAddress::parse_with_options(email, plain).is_ok() && printable(email) == email;
    is_valid.then(|| email.into()).ok_or(AccountError::InvalidEmail)
}

/// Normalises a password, because keyboards differ in how they encode an accented letter.
fn password_bytes(password: &str) -> Vec<u8> {
    Nfkc.of(password).into_bytes()
}

/// Hashes a password with Argon2id, and returns a PHC string.
pub fn hash_password(password: &str, salt: [u8; 16]) -> Result<String, AccountError> {
    filled(password)?;
    let hash = Argon2::default().hash_password_with_salt(&password_bytes(password), &salt);
    Ok(hash.map_err(|_| AccountError::Unhashable)?.to_string())
}

pub fn check_password(password: &str, hash: &str) -> Result<(), AccountError> {
    filled(password)?;
    let hash = PasswordHash::new(hash).map_err(|_| AccountError::WrongPassword)?;
    let checked = Argon2::default().verify_password(&password_bytes(password), &hash);
    checked.map_err(|_| AccountError::WrongPassword)
}

/// Whether a hash is cheap enough to verify. One from a file could name a cost that hangs the game.
pub fn is_affordable_hash(hash: &str) -> bool {
    let cost = PasswordHash::new(hash).ok().and_then(|hash| Params::try_from(&hash).ok());
    cost.is_some_and(|cost| {
        cost.m_cost() <= 4 * Params::DEFAULT_M_COST && cost.t_cost() <= 4 * Params::DEFAULT_T_COST
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_one_to_twenty_four_printable_characters() {
        assert_eq!(read_name(&"e\u{301}".repeat(24)), Ok("é".repeat(24)));
        assert_eq!(read_name(&"я".repeat(25)), Err(AccountError::LongName));
        assert_eq!(read_name(" \t"), Err(AccountError::Blank));
        for name in ["a\u{1b}[2J", "a\nb", "a\u{202E}b"] {
            assert_eq!(read_name(name), Err(AccountError::UnprintableName));
        }
    }

    #[test]
    fn only_a_plain_address_is_an_email() {
        assert!(read_email(" a.b+c@example.org ").is_ok());
        for text in ["a", "a@", "@example.org", "a@example", "a b@example.org", "A <a@example.org>"]
        {
            assert_eq!(read_email(text), Err(AccountError::InvalidEmail), "{text}");
        }
    }

    #[test]
    fn a_password_is_kept_as_an_affordable_argon2id_hash() {
        let hash = hash_password("café", [7; 16]).unwrap();
        assert!(hash.starts_with("$argon2id$") && is_affordable_hash(&hash));
        assert_eq!(check_password("cafe\u{301}", &hash), Ok(()));
        assert_eq!(check_password("Café", &hash), Err(AccountError::WrongPassword));
        assert!(!is_affordable_hash(&hash.replace("m=19456", "m=4000000000")));
    }
}
