//! The hint for rows that are written with other symbols.

use crate::error::{Error, Hint, ParseErrorKind};
use crate::grid::symbols::{Symbols, classify_separator, normalize_char};
use crate::line_reader::Line;

/// Consecutive lines that use at most two characters.
#[derive(Clone, Debug, Default)]
struct SymbolRun {
    first_line: u64,
    characters: Vec<char>,
}

/// Notices rows that are written with other symbols, in the lines before the first cells.
#[derive(Clone, Debug, Default)]
pub struct SymbolDetector {
    current: SymbolRun,
    /// The last run that had two characters.
    candidate: Option<SymbolRun>,
}

impl SymbolDetector {
    pub fn observe_line(&mut self, line: Line, symbols: Symbols) {
        let Ok(text) = line.decode_text() else {
            *self = SymbolDetector::default();
            return;
        };
        let mut characters = Vec::new();
        let normalized = text.chars().map(normalize_char);
        for character in normalized.filter(|&c| classify_separator(c).is_none()) {
            if character.is_ascii_digit() || symbols.parse_cell(character).is_some() {
                *self = SymbolDetector::default();
                return;
            }
            if !characters.contains(&character) {
                characters.push(character);
            }
            if characters.len() > 2 {
                self.current = SymbolRun::default();
                return;
            }
        }

        let mut merged = self.current.characters.clone();
        merged.extend(
            characters
                .iter()
                .filter(|c| !self.current.characters.contains(c)),
        );
        if self.current.characters.is_empty() || merged.len() > 2 {
            self.current.first_line = line.number;
            self.current.characters = characters;
        } else {
            self.current.characters = merged;
        }
        if self.current.characters.len() == 2 {
            self.candidate = Some(self.current.clone());
        }
    }

    /// Replaces an input error with one that names the symbols, if rows of them were seen.
    pub fn refine_error(&self, error: Error, expected: Symbols) -> Error {
        let run = self.candidate.as_ref().unwrap_or(&self.current);
        let hint = match (&run.characters[..], error.kind()) {
            (&[first, second], Some(_)) => Symbols::new(first, second).map(|symbols| Hint {
                symbols: Some(symbols),
                ..Hint::default()
            }),
            (
                [_],
                Some(
                    ParseErrorKind::InvalidCell { .. }
                    | ParseErrorKind::UnexpectedText { .. }
                    | ParseErrorKind::NoBoard,
                ),
            ) => None,
            _ => return error,
        };
        let found = run.characters.clone();
        let kind = ParseErrorKind::UnknownSymbols { expected, found };
        Error::at_line(run.first_line, kind).with_hint(hint)
    }
}
