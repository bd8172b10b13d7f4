//! The characters of an input: those that write cells, and those that separate them.

use std::fmt;
use std::str::FromStr;

/// How an input writes a light that is off, and one that is on. It is parsed from those
/// two characters, as in `.#`, and shown as them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols {
    off: char,
    on: char,
}

impl Symbols {
    /// `0` and `1`, the default. With these, `true`, `false` and decimals are cells too.
    pub const DIGITS: Symbols = Symbols { off: '0', on: '1' };

    /// `None` if they are the same, or either is a separator or a control character.
    pub fn new(off: char, on: char) -> Option<Symbols> {
        let (off, on) = (normalize_char(off), normalize_char(on));
        let is_valid = |c: char| classify_separator(c).is_none() && !c.is_control();
        (off != on && is_valid(off) && is_valid(on)).then_some(Symbols { off, on })
    }

    /// The character for a light that is off.
    pub fn off(self) -> char {
        self.off
    }

    /// The character for a light that is on.
    pub fn on(self) -> char {
        self.on
    }

    /// Whether the normalized `character` is on, or `None` if it is not a cell.
    #[inline]
    pub(crate) fn parse_cell(self, character: char) -> Option<bool> {
        let is_on = character == self.on;
        (is_on | (character == self.off)).then_some(is_on)
    }
}

impl Default for Symbols {
    fn default() -> Symbols {
        Symbols::DIGITS
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.off, self.on)
    }
}

/// The text is not a pair of [`Symbols`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected two different characters that are not separators, off then on, as in .#")]
pub struct ParseSymbolsError;

impl FromStr for Symbols {
    type Err = ParseSymbolsError;

    fn from_str(text: &str) -> Result<Symbols, ParseSymbolsError> {
        match text.chars().collect::<Vec<_>>()[..] {
            [off, on] => Symbols::new(off, on).ok_or(ParseSymbolsError),
            _ => Err(ParseSymbolsError),
        }
    }
}

/// Maps a full-width digit, or a separator outside ASCII, to its ASCII equivalent.
#[inline]
pub(crate) fn normalize_char(character: char) -> char {
    match character {
        '\0'..='\x7f' => character,
        '０'..='９' => char::from(b'0' + (character as u32 - '０' as u32) as u8),
        '，' => ',',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    Space,
    /// One that may stand between rows, as in `0 1; 1 0`.
    Divider,
    OpeningBracket,
    ClosingBracket,
}

/// The kind of separator that the normalized `character` is, if any.
#[inline]
pub(crate) fn classify_separator(character: char) -> Option<Separator> {
    match character {
        '[' | '{' | '(' => Some(Separator::OpeningBracket),
        ']' | '}' | ')' => Some(Separator::ClosingBracket),
        ';' | '|' | '/' => Some(Separator::Divider),
        ',' | '"' | '\'' => Some(Separator::Space),
        _ => character.is_whitespace().then_some(Separator::Space),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_parse_only_two_distinct_non_separators() {
        assert_eq!("○●".parse::<Symbols>().unwrap().to_string(), "○●");
        for text in ["", "x", "xyz", "11", "1１", " x", "x/", "[]", "\x1bx"] {
            assert_eq!(text.parse::<Symbols>(), Err(ParseSymbolsError), "{text}");
        }
    }
}
