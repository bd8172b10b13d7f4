//! Splits a normalized line into tokens. A pure function of the text and the cell symbols.

use crate::grid::symbols::{Separator, Symbols, classify_separator};
use crate::parser::cells::Cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// One cell, and whether it is on: a symbol, `true`, `false` or a decimal.
    Cell(bool),
    /// Two or more symbols with no separator, and their number.
    PackedCells(usize),
    /// Any other text between separators.
    Word,
    /// `;`, `/` or `|`, which may separate rows.
    Divider,
    OpeningBracket,
    ClosingBracket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    /// Byte offsets in the line.
    pub start: usize,
    pub end: usize,
}

impl Token {
    #[inline]
    pub fn text(self, line: &str) -> &str {
        &line[self.start..self.end]
    }

    #[inline]
    pub fn cell_count(self) -> usize {
        match self.kind {
            TokenKind::Cell(_) => 1,
            TokenKind::PackedCells(cell_count) => cell_count,
            _ => 0,
        }
    }
}

/// The classes of bytes, as bit flags so that those of a whole line can be combined.
const SPACE: u8 = 1 << 0;
const DIVIDER: u8 = 1 << 1;
const OPENING_BRACKET: u8 = 1 << 2;
const CLOSING_BRACKET: u8 = 1 << 3;
const OFF_SYMBOL: u8 = 1 << 4;
const ON_SYMBOL: u8 = 1 << 5;
const OTHER: u8 = 1 << 6;
const SYMBOL: u8 = OFF_SYMBOL | ON_SYMBOL;
const FIELD: u8 = SYMBOL | OTHER;

/// What a line contains, besides cells.
#[derive(Clone, Copy, Debug)]
pub struct LineSummary {
    pub last_word: Option<Token>,
    pub has_opening_bracket: bool,
    pub has_closing_bracket: bool,
}

#[derive(Clone, Debug)]
pub struct Lexer {
    symbols: Symbols,
    byte_classes: [u8; 256],
}

impl Lexer {
    pub fn new(symbols: Symbols) -> Lexer {
        let mut byte_classes = [OTHER; 256];
        for byte in 0..=0x7f_u8 {
            let character = char::from(byte);
            byte_classes[usize::from(byte)] = match classify_separator(character) {
                Some(Separator::Space) => SPACE,
                Some(Separator::Divider) => DIVIDER,
                Some(Separator::OpeningBracket) => OPENING_BRACKET,
                Some(Separator::ClosingBracket) => CLOSING_BRACKET,
                None => match symbols.parse_cell(character) {
                    Some(false) => OFF_SYMBOL,
                    Some(true) => ON_SYMBOL,
                    None => OTHER,
                },
            };
        }
        Lexer {
            symbols,
            byte_classes,
        }
    }

    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    #[inline(always)]
    fn get_class(&self, byte: u8) -> u8 {
        self.byte_classes[usize::from(byte)]
    }

    pub fn tokens<'a>(&'a self, line: &'a str) -> Tokens<'a> {
        Tokens {
            lexer: self,
            line,
            offset: 0,
        }
    }

    /// The tokens that are cells or words.
    pub fn fields<'a>(&'a self, line: &'a str) -> impl Iterator<Item = Token> + Clone + 'a {
        self.tokens(line)
            .filter(|token| token.kind == TokenKind::Word || token.cell_count() > 0)
    }

    pub fn words<'a>(&'a self, line: &'a str) -> impl Iterator<Item = Token> + 'a {
        self.tokens(line)
            .filter(|token| token.kind == TokenKind::Word)
    }

    pub fn summarize_line(&self, line: &str) -> LineSummary {
        let classes = line
            .bytes()
            .fold(0, |classes, byte| classes | self.get_class(byte));
        let last_word = match classes & OTHER {
            0 => None,
            _ => self.words(line).last(),
        };
        LineSummary {
            last_word,
            has_opening_bracket: classes & OPENING_BRACKET != 0,
            has_closing_bracket: classes & CLOSING_BRACKET != 0,
        }
    }

    /// The character index of each cell in `line`.
    pub fn find_cell_columns(&self, line: &str) -> Vec<usize> {
        let mut columns = Vec::new();
        let mut column = 0;
        let mut offset = 0;
        for token in self.tokens(line) {
            column += line[offset..token.start].chars().count();
            offset = token.start;
            columns.extend(column..column + token.cell_count());
        }
        columns
    }

    /// Appends the cells of `token`, if it has any.
    #[inline(always)]
    pub fn push_cells(&self, token: Token, line: &str, cells: &mut Cells) {
        match token.kind {
            TokenKind::Cell(is_on) => cells.push_bits(is_on.into(), 1),
            TokenKind::PackedCells(_) => {
                for symbol in token.text(line).chars() {
                    cells.push_bits((symbol == self.symbols.on()).into(), 1);
                }
            }
            _ => {}
        }
    }

    fn classify_field(&self, text: &str) -> TokenKind {
        if self.symbols == Symbols::DIGITS
            && let Some(is_on) = parse_cell_literal(text)
        {
            return TokenKind::Cell(is_on);
        }
        if !text.chars().all(|c| self.symbols.parse_cell(c).is_some()) {
            return TokenKind::Word;
        }
        match text.chars().count() {
            1 => TokenKind::Cell(text.starts_with(self.symbols.on())),
            cell_count => TokenKind::PackedCells(cell_count),
        }
    }
}

/// Parses `true` or `false` in any case, or a decimal equal to 0 or 1, such as `1.000e+00`.
fn parse_cell_literal(text: &str) -> Option<bool> {
    if text.eq_ignore_ascii_case("true") {
        return Some(true);
    }
    if text.eq_ignore_ascii_case("false") {
        return Some(false);
    }
    let mut rest = text.strip_prefix(['0', '1'])?;
    if let Some(fraction) = rest.strip_prefix('.') {
        rest = fraction.trim_start_matches('0');
    }
    if let Some(exponent) = rest.strip_prefix(['e', 'E']) {
        let digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
        rest = digits.strip_prefix('0')?.trim_start_matches('0');
    }
    rest.is_empty().then_some(text.starts_with('1'))
}

#[derive(Clone)]
pub struct Tokens<'a> {
    lexer: &'a Lexer,
    line: &'a str,
    offset: usize,
}

impl Tokens<'_> {
    #[inline(always)]
    fn peek_class(&self) -> Option<u8> {
        let byte = self.line.as_bytes().get(self.offset)?;
        Some(self.lexer.get_class(*byte))
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        let mut class = self.peek_class()?;
        while class == SPACE {
            self.offset += 1;
            class = self.peek_class()?;
        }
        let start = self.offset;
        self.offset += 1;
        let kind = if class & FIELD != 0 {
            while self.peek_class().is_some_and(|next| next & FIELD != 0) {
                self.offset += 1;
            }
            if class & SYMBOL != 0 && self.offset == start + 1 {
                TokenKind::Cell(class == ON_SYMBOL)
            } else {
                self.lexer.classify_field(&self.line[start..self.offset])
            }
        } else if class == OPENING_BRACKET {
            TokenKind::OpeningBracket
        } else if class == CLOSING_BRACKET {
            TokenKind::ClosingBracket
        } else {
            TokenKind::Divider
        };
        Some(Token {
            kind,
            start,
            end: self.offset,
        })
    }
}
