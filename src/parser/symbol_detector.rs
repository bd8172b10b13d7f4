//! The hint for rows that are written with other symbols.

use crate::error::{Error, Hint, ParseErrorKind};
use crate::grid::symbols::Symbols;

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
    /// `line_characters` are those of the line that are not separators.
    pub fn observe_line(
        &mut self,
        line: u64,
        line_characters: impl Iterator<Item = char>,
        symbols: Symbols,
    ) {
        let mut characters = Vec::new();
        for character in line_characters {
            if !characters.contains(&character) {
                characters.push(character);
            }
            if characters.len() > 2 {
                break;
            }
        }
        let is_data = |c: &char| c.is_ascii_digit() || symbols.parse_cell(*c).is_some();
        let has_own_symbol = match characters[..] {
            [first, second] => [(first, second), (second, first)]
                .iter()
                .any(|(shared, own)| symbols.parse_cell(*shared).is_some() && !is_data(own)),
            _ => false,
        };
        if characters.iter().any(is_data) && !has_own_symbol {
            *self = SymbolDetector::default();
            return;
        }
        if characters.len() > 2 {
            self.current = SymbolRun::default();
            return;
        }

        let mut merged = self.current.characters.clone();
        merged.extend(
            characters
                .iter()
                .filter(|c| !self.current.characters.contains(c)),
        );
        if self.current.characters.is_empty() || merged.len() > 2 {
            self.current.first_line = line;
            self.current.characters = characters;
        } else {
            self.current.characters = merged;
        }
        if self.current.characters.len() == 2 {
            self.candidate = Some(self.current.clone());
        }
    }

    fn last_run(&self) -> &SymbolRun {
        self.candidate.as_ref().unwrap_or(&self.current)
    }

    /// Whether one character of the rows is among `symbols`, as in `0 # 0`.
    pub fn has_shared_symbol(&self, symbols: Symbols) -> bool {
        let mut characters = self.last_run().characters.iter();
        characters.any(|&c| symbols.parse_cell(c).is_some())
    }

    /// Replaces an input error with one that names the symbols, if rows of them were seen.
    pub fn refine_error(&self, error: Error, expected: Symbols) -> Error {
        let run = self.last_run();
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
