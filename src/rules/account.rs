//! Who a profile belongs to, and how its password is checked.

use argon2::{Argon2, Params, PasswordHash, PasswordHasher, PasswordVerifier};
use email_address::{EmailAddress, Options};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::text::{folded, printable, trimmed};

const LONGEST_NAME: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum AccountError {
    #[error("this cannot be blank")]
    Blank,
    #[error("a name has at most {LONGEST_NAME} characters")]
    LongName,
    #[error("a name cannot hold control characters")]
    UnprintableName,
    #[error("that is not a valid email address")]
    InvalidEmail,
    #[error("that user already exists")]
    Exists,
    #[error("that user does not exist on this device")]
    Unknown,
    #[error("that is the wrong password")]
    WrongPassword,
    #[error("that password cannot be hashed")]
    Unhashable,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    pub email: String,
    /// Argon2id, as a PHC string.
    password_hash: String,
}

pub fn filled(text: &str) -> Result<&str, AccountError> {
    Some(trimmed(text)).filter(|text| !text.is_empty()).ok_or(AccountError::Blank)
}

pub fn read_name(text: &str) -> Result<String, AccountError> {
    let name: String = filled(text)?.nfc().collect();
    match name.chars().count() {
        _ if printable(&name) != name => Err(AccountError::UnprintableName),
        ..=LONGEST_NAME => Ok(name),
        _ => Err(AccountError::LongName),
    }
}

pub fn read_email(text: &str) -> Result<String, AccountError> {
    let (email, plain) =
        (filled(text)?, Options::default().with_required_tld().without_display_text());
    let is_valid =
        EmailAddress::parse_with_options(email, plain).is_ok() && printable(email) == email;
    is_valid.then(|| email.into()).ok_or(AccountError::InvalidEmail)
}

/// Keyboards differ in how they spell an accented letter.
fn password_bytes(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

impl Account {
    pub fn new(
        name: &str,
        email: &str,
        password: &str,
        salt: [u8; 16],
    ) -> Result<Self, AccountError> {
        let (name, email, _) = (read_name(name)?, read_email(email)?, filled(password)?);
        let hash = Argon2::default().hash_password_with_salt(&password_bytes(password), &salt);
        Ok(Self {
            name,
            email,
            password_hash: hash.map_err(|_| AccountError::Unhashable)?.to_string(),
        })
    }

    /// Whether `text` is this user's name or email, whatever its case and Unicode form.
    pub fn answers_to(&self, text: &str) -> bool {
        [folded(&self.name), folded(&self.email)].contains(&folded(text))
    }

    pub fn check_password(&self, password: &str) -> Result<(), AccountError> {
        filled(password)?;
        let hash = self.hash().ok_or(AccountError::WrongPassword)?;
        let checked = Argon2::default().verify_password(&password_bytes(password), &hash);
        checked.map_err(|_| AccountError::WrongPassword)
    }

    /// Whether registering could have made this account.
    pub fn is_sound(&self) -> bool {
        read_name(&self.name).is_ok() && read_email(&self.email).is_ok() && self.hash().is_some()
    }

    /// A hash names its own cost, and one from a file could name enough to hang the game.
    fn hash(&self) -> Option<PasswordHash> {
        let hash = PasswordHash::new(&self.password_hash).ok()?;
        let cost = Params::try_from(&hash).ok()?;
        (cost.m_cost() <= 4 * Params::DEFAULT_M_COST && cost.t_cost() <= 4 * Params::DEFAULT_T_COST)
            .then_some(hash)
    }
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
        let mut account = Account::new("a", "a@example.org", "café", [7; 16]).unwrap();
        assert!(account.password_hash.starts_with("$argon2id$"));
        assert_eq!(account.check_password("cafe\u{301}"), Ok(()));
        assert_eq!(account.check_password("Café"), Err(AccountError::WrongPassword));
        account.password_hash = account.password_hash.replace("m=19456", "m=4000000000");
        assert!(!account.is_sound());
    }
}
