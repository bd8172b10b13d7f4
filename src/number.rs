//! Numbers as the parser and the checker read them.

use crate::error::limit::MAX_COUNT;

pub const MAX_COUNT_DIGITS: usize = MAX_COUNT.ilog10() as usize + 1;

/// Parses ASCII digits with no sign or leading zero.
#[inline]
pub fn parse_number(text: &[u8]) -> Option<u64> {
    match text {
        [b'0'] => Some(0),
        [b'1'..=b'9', ..] => text.iter().try_fold(0_u64, |number, &byte| {
            let digit = char::from(byte).to_digit(10)?;
            number.checked_mul(10)?.checked_add(digit.into())
        }),
        _ => None,
    }
}

/// Parses a number that is at most [`MAX_COUNT`].
#[inline]
pub fn parse_count(text: impl AsRef<[u8]>) -> Option<u64> {
    parse_number(text.as_ref()).filter(|&number| number <= MAX_COUNT)
}
