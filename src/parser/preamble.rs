//! What the lines before the first cells show, for an input that turns out to have no board.

use super::symbol_detector::SymbolDetector;
use crate::error::{Error, ParseErrorKind};
use crate::grid::symbols::{Symbols, classify_separator, normalize_char};
use crate::line_reader::Line;

/// Fewer cell symbols may be a count or a size.
const MIN_ROW_SYMBOL_COUNT: usize = 3;
/// More than a row has. The first line may be a whole large input.
const MAX_OBSERVED_CHAR_COUNT: usize = 256;

#[derive(Debug)]
pub struct Preamble {
    symbols: Symbols,
    /// Whether there is anything but the count 0 and separators, even in a comment.
    has_text: bool,
    /// The first line that is a row, apart from comment marks.
    row_line: Option<u64>,
    symbol_detector: SymbolDetector,
}

impl Preamble {
    pub fn new(symbols: Symbols) -> Preamble {
        Preamble {
            symbols,
            has_text: false,
            row_line: None,
            symbol_detector: SymbolDetector::default(),
        }
    }

    pub fn has_text(&self) -> bool {
        self.has_text
    }

    pub fn observe_line(&mut self, line: Line) {
        let Ok(text) = line.decode_text() else {
            self.symbol_detector = SymbolDetector::default();
            return;
        };
        self.has_text |= visible_chars(text).any(|c| c != '0');
        if self.row_line.is_none() && self.is_row(text) {
            self.row_line = Some(line.number);
        }
        self.symbol_detector
            .observe_line(line.number, visible_chars(text), self.symbols);
    }

    fn is_row(&self, text: &str) -> bool {
        let content = text.trim_matches(|c: char| c.is_whitespace() || c == '/' || c == '*');
        let content = content.strip_prefix("# ").unwrap_or(content);
        let is_symbol = |c: char| self.symbols.parse_cell(c).is_some();
        visible_chars(content).all(|c| is_symbol(c) || c.is_ascii_digit())
            && visible_chars(content).filter(|&c| is_symbol(c)).count() >= MIN_ROW_SYMBOL_COUNT
    }

    /// Replaces `error` with its cause, if rows were in a comment or in other symbols.
    pub fn refine_error(&self, error: Error, has_cells: bool) -> Error {
        let is_all_skipped = !has_cells
            && matches!(
                error.kind(),
                Some(ParseErrorKind::NoBoard | ParseErrorKind::CountMismatch { .. })
            );
        // `0 # 0` reads as the count 0 and a comment. Otherwise one wrong cell is more likely.
        let has_shared_symbol = self.symbol_detector.has_shared_symbol(self.symbols);
        match (is_all_skipped, has_shared_symbol, self.row_line) {
            (true, false, Some(line)) => Error::at_line(line, ParseErrorKind::BoardsInComment),
            (false, true, _) => error,
            _ => self.symbol_detector.refine_error(error, self.symbols),
        }
    }
}

/// The first normalized characters of `text` that are not separators.
fn visible_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .map(normalize_char)
        .filter(|&c| classify_separator(c).is_none())
        .take(MAX_OBSERVED_CHAR_COUNT)
}
