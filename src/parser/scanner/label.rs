//! Decides whether a line of text can be skipped. Text that may be a mistyped row cannot.

use super::lexer::Lexer;
use crate::error::limit::Limit;
use crate::error::wording::truncate_text;
use crate::error::{Error, ParseErrorKind};
use crate::grid::symbols::classify_separator;
use crate::number::{MAX_COUNT_DIGITS, parse_count};

/// Text with this many cells may contain a whole board.
const MIN_BOARD_CELL_COUNT: usize = 9;
/// Text with this many cell symbols is a row, if they are most of its characters.
const MIN_ROW_SYMBOL_COUNT: usize = 3;
/// Fewer letters before a number may be mistyped cells.
const MIN_NAME_LEN: usize = 4;
/// Fewer cells after `=` or `(` belong to the title.
const MIN_INLINE_CELL_COUNT: usize = 4;
/// Below the data, these announce the sample's output, whose grids are not boards.
const OUTPUT_KEYWORDS: [&str; 5] = ["output", "answer", "solution", "expected", "输出"];

/// A title or a label.
#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    /// The line, up to the end of its last word.
    text: &'a str,
    /// The rest of the line, if the data starts there: `b = np.array([[0, 1,`.
    pub inline_data: Option<&'a str>,
}

impl<'a> Label<'a> {
    /// Parses a line whose last word ends at byte `text_end`.
    pub fn parse(lexer: &Lexer, line: u64, text: &'a str, text_end: usize) -> Result<Self, Error> {
        let (label_text, rest) = text.split_at(text_end);
        let is_declaration = label_text.find('=') == Some(text_end - 1);
        let inline_data = find_inline_data(lexer, label_text, rest, is_declaration);
        let skipped_text = match inline_data {
            Some(_) => label_text,
            None => text,
        };
        if !is_declaration && !is_skippable(lexer, skipped_text) {
            return Err(create_invalid_cell_error(lexer, line, text));
        }
        Ok(Label {
            text: label_text,
            inline_data,
        })
    }

    pub fn announces_output(&self) -> bool {
        OUTPUT_KEYWORDS.iter().any(|keyword| {
            let mut windows = self.text.as_bytes().windows(keyword.len());
            windows.any(|window| window.eq_ignore_ascii_case(keyword.as_bytes()))
        })
    }
}

fn find_inline_data<'a>(
    lexer: &Lexer,
    label_text: &str,
    rest: &'a str,
    is_declaration: bool,
) -> Option<&'a str> {
    // The square brackets of `new int[][] {{` belong to the type.
    let after_type = rest.trim_start_matches(['[', ']']).trim_start();
    if after_type.starts_with('{') {
        return Some(after_type);
    }
    let is_subscript = label_text.ends_with(char::is_alphanumeric) && rest.starts_with('[');
    let opens_array = rest
        .trim_start_matches(|c: char| c.is_whitespace() || c == '(')
        .starts_with(['[', '{']);
    if opens_array && !is_subscript {
        return Some(rest);
    }
    if !is_declaration && !rest.starts_with('(') {
        return None;
    }
    let fields = lexer.fields(rest);
    let char_count: usize = fields.map(|field| field.text(rest).chars().count()).sum();
    (char_count >= MIN_INLINE_CELL_COUNT).then_some(rest)
}

fn is_skippable(lexer: &Lexer, text: &str) -> bool {
    if is_ordinal(lexer, text) {
        return true;
    }
    let mut cell_count = 0;
    let mut char_count = 0;
    let mut symbol_count = 0;
    let mut has_letter = false;
    let mut is_after_single_cell = false;
    for field in lexer.fields(text) {
        let is_single_cell = field.cell_count() == 1;
        if is_single_cell && is_after_single_cell {
            return false;
        }
        is_after_single_cell = is_single_cell;
        cell_count += field.cell_count();
        for character in field.text(text).chars() {
            char_count += 1;
            symbol_count += usize::from(lexer.symbols().parse_cell(character).is_some());
            has_letter |= character.is_alphabetic();
        }
    }
    let is_mostly_symbols = symbol_count >= MIN_ROW_SYMBOL_COUNT && 2 * symbol_count > char_count;
    has_letter && cell_count < MIN_BOARD_CELL_COUNT && !is_mostly_symbols
}

/// `#3`, or a name and a number such as `Case 10000`, whose digits are not cells.
fn is_ordinal(lexer: &Lexer, text: &str) -> bool {
    let trimmed = text.trim_matches(|c| c == ':' || classify_separator(c).is_some());
    let name = trimmed.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = &trimmed[name.len()..];
    if name == "#" {
        return !number.is_empty();
    }
    let letters = name.trim_end_matches([' ', '#']);
    let is_letter = |c: char| c.is_alphabetic() && lexer.symbols().parse_cell(c).is_none();
    let is_name = letters.len() >= MIN_NAME_LEN && letters.chars().all(is_letter);
    is_name && number.len() < MIN_BOARD_CELL_COUNT && parse_count(number).is_some()
}

/// Whether the line has only decoration, such as a Markdown fence or `-----`, or nothing.
pub fn is_blank(lexer: &Lexer, text: &str) -> bool {
    let is_decoration = |c: char| "-=+*:~_`#".contains(c) || ('─'..='╿').contains(&c);
    lexer
        .fields(text)
        .all(|field| field.cell_count() == 0 && field.text(text).chars().all(is_decoration))
}

/// The error for the first word of `text`, or for the first wrong character of a packed row.
pub fn create_invalid_cell_error(lexer: &Lexer, line: u64, text: &str) -> Error {
    let expected = lexer.symbols();
    let word = lexer.words(text).next();
    let mut offset = word.map_or(0, |word| word.start);
    let mut found = word.map_or(text, |word| word.text(text));
    if lexer.fields(text).count() == 1 {
        let wrong_characters = found.match_indices(|c| expected.parse_cell(c).is_none());
        let wrong_count = wrong_characters.clone().count();
        let is_digits = found.bytes().all(|byte| byte.is_ascii_digit());
        if is_digits && found.len() > MAX_COUNT_DIGITS && wrong_count > 1 {
            return Error::at_line(line, ParseErrorKind::LimitExceeded(Limit::BoardCount));
        }
        if 2 * wrong_count < found.chars().count()
            && let Some((index, character)) = wrong_characters.into_iter().next()
        {
            offset += index;
            found = character;
        }
    }
    let found = truncate_text(found);
    let kind = ParseErrorKind::InvalidCell { expected, found };
    Error::at_offset(line, text, offset, kind)
}
