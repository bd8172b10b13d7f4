//! Decides whether a line of text can be skipped. It must show that it is text: as an ordinal, a
//! very short name or a word. Any other line may be a mistyped row.

use super::lexer::Lexer;
use crate::error::limit::Limit;
use crate::error::wording::truncate_text;
use crate::error::{Error, ParseErrorKind};
use crate::number::{MAX_COUNT_DIGITS, parse_count};
use std::mem;

/// Text with this many cells may contain a whole board.
const MIN_BOARD_CELL_COUNT: usize = 9;
/// A word has this many distinct bytes that are not cells, so one ideograph is a word. A row in
/// other symbols has at most two.
const MIN_WORD_BYTE_COUNT: usize = 3;
/// A name of up to this many characters needs no word: `a`, `Q12`.
const MAX_SHORT_NAME_LEN: usize = 3;
/// Text may always have this many cell symbols, and more only beside as many other bytes.
const MAX_FREE_SYMBOL_COUNT: usize = 2;
/// Fewer cells after `=` or `(` belong to the title.
const MIN_INLINE_CELL_COUNT: usize = 4;
/// Below the data, these announce the sample's output, whose grids are not boards.
const OUTPUT_KEYWORDS: [&str; 4] = ["output", "answer", "solution", "expected"];
/// Chinese has no spaces, so this one may be part of a longer word.
const CHINESE_OUTPUT_KEYWORD: &str = "输出";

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
        let inline_data = find_inline_data(lexer, label_text, rest);
        let skipped_text = match inline_data {
            Some(_) => label_text,
            None => text,
        };
        if !is_ordinal(skipped_text) && !is_name_or_prose(lexer, skipped_text) {
            return Err(create_invalid_cell_error(lexer, line, text));
        }
        Ok(Label {
            text: label_text,
            inline_data,
        })
    }

    pub fn announces_output(&self) -> bool {
        let mut words = self.text.split(|c: char| !c.is_ascii_alphabetic());
        let is_keyword = |word: &str| {
            let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
            OUTPUT_KEYWORDS
                .iter()
                .any(|keyword| singular.eq_ignore_ascii_case(keyword))
        };
        words.any(is_keyword)
            || (!self.text.is_ascii() && self.text.contains(CHINESE_OUTPUT_KEYWORD))
    }
}

fn find_inline_data<'a>(lexer: &Lexer, label_text: &str, rest: &'a str) -> Option<&'a str> {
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
    let is_declaration = label_text.find('=') == Some(label_text.len() - 1);
    if !is_declaration && !rest.starts_with('(') {
        return None;
    }
    let fields = lexer.fields(rest);
    let char_count: usize = fields.map(|field| field.text(rest).chars().count()).sum();
    (char_count >= MIN_INLINE_CELL_COUNT).then_some(rest)
}

/// `#3`, or a name and a number such as `Map 1000`, whose digits are not cells.
fn is_ordinal(text: &str) -> bool {
    let trimmed = text
        .trim_start()
        .trim_end_matches(|c: char| c.is_whitespace() || ":,;".contains(c));
    let prefix = trimmed.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = &trimmed[prefix.len()..];
    if number.len() >= MIN_BOARD_CELL_COUNT || parse_count(number).is_none() {
        return false;
    }
    let name = prefix.trim_end_matches([' ', '#']);
    if name.is_empty() {
        return prefix == "#";
    }
    // Without a gap, `O1010` is a row.
    let has_gap = name.len() < prefix.len();
    name.chars().all(char::is_alphabetic) && (has_gap || has_word(name.bytes()))
}

/// Whether `text` is very short or has a word, and has too few cells to be a mistyped row.
fn is_name_or_prose(lexer: &Lexer, text: &str) -> bool {
    let is_symbol = |c: char| lexer.symbols().parse_cell(c).is_some();
    let mut field_count = 0;
    let mut cell_count = 0;
    let mut is_after_single_cell = false;
    let mut symbol_count = 0;
    let mut char_count = 0;
    let mut other_byte_count = 0;
    for field in lexer.fields(text) {
        let is_single_cell = field.cell_count() == 1;
        if is_single_cell && is_after_single_cell {
            return false;
        }
        is_after_single_cell = is_single_cell;
        field_count += 1;
        cell_count += field.cell_count();
        for character in field.text(text).chars() {
            char_count += 1;
            if is_symbol(character) {
                symbol_count += 1;
            } else {
                other_byte_count += character.len_utf8();
            }
        }
    }
    let has_few_cells = cell_count < MIN_BOARD_CELL_COUNT
        && symbol_count <= MAX_FREE_SYMBOL_COUNT.max(other_byte_count);
    // Three fields of one character are a row: `O 1 O`.
    let is_short_name = char_count <= MAX_SHORT_NAME_LEN && field_count < MAX_SHORT_NAME_LEN;
    let other_bytes = lexer
        .words(text)
        .flat_map(|word| word.text(text).split(is_symbol))
        .flat_map(str::bytes);
    let has_letter = text.chars().any(char::is_alphabetic);
    has_few_cells && has_letter && (is_short_name || has_word(other_bytes))
}

fn has_word(bytes: impl Iterator<Item = u8>) -> bool {
    let mut is_seen = [false; 256];
    let mut distinct_bytes =
        bytes.filter(|&byte| !mem::replace(&mut is_seen[usize::from(byte)], true));
    distinct_bytes.nth(MIN_WORD_BYTE_COUNT - 1).is_some()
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
