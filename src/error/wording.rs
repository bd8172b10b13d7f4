//! The phrases that error messages share.

use crate::grid::symbols::Symbols;
use std::fmt::Display;

/// Input is quoted up to this many characters.
const MAX_QUOTED_CHARS: usize = 24;

/// The prefix of `text` that [`quote_text`] needs.
pub fn truncate_text(text: &str) -> String {
    text.chars().take(MAX_QUOTED_CHARS + 1).collect()
}

/// `text` in quotes, truncated, with its control characters escaped.
pub fn quote_text(text: &str) -> String {
    let prefix: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    let ellipsis = if prefix.len() < text.len() { "..." } else { "" };
    format!("'{}{ellipsis}'", prefix.escape_debug())
}

/// `0 or 1`, or the user's symbols in quotes.
pub fn format_symbols(symbols: Symbols, conjunction: &str) -> String {
    if symbols == Symbols::DIGITS {
        format!("0 {conjunction} 1")
    } else {
        format!("{:?} {conjunction} {:?}", symbols.off(), symbols.on())
    }
}

/// `'x' and 'o'`.
pub fn format_characters(characters: &[char]) -> String {
    let quoted: Vec<String> = characters.iter().map(|c| format!("{c:?}")).collect();
    quoted.join(" and ")
}

/// `1 row`, `2 rows`.
pub fn format_count<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let suffix = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{suffix}")
}
