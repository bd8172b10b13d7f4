//! Removes comments, and maps non-ASCII separators and digits to ASCII. Every remaining
//! token keeps its column.

use crate::error::Error;
use crate::grid::symbols::{Symbols, normalize_char};
use crate::line_reader::Line;

#[derive(Clone, Debug)]
pub struct Normalizer {
    has_delimited_comments: bool,
    has_hash_comments: bool,
    /// The line on which the current `/*` comment starts.
    open_comment_line: Option<u64>,
    has_removed_comment: bool,
}

impl Normalizer {
    /// A comment mark that is one of `symbols` starts no comment.
    pub fn new(symbols: Symbols) -> Normalizer {
        Normalizer {
            has_delimited_comments: symbols.parse_cell('*').is_none(),
            has_hash_comments: symbols.parse_cell('#').is_none(),
            open_comment_line: None,
            has_removed_comment: false,
        }
    }

    pub fn open_comment_line(&self) -> Option<u64> {
        self.open_comment_line
    }

    /// Whether the last line had a comment.
    pub fn has_removed_comment(&self) -> bool {
        self.has_removed_comment
    }

    /// The normalized line: the line itself, or a modified copy in `buffer`.
    pub fn normalize_line<'a>(
        &mut self,
        line: Line<'a>,
        buffer: &'a mut String,
    ) -> Result<&'a str, Error> {
        let text = line.decode_text()?;
        self.has_removed_comment = false;
        // No early exit, so that the loop is vectorized.
        let has_special_byte = text.bytes().fold(false, |found, byte| {
            found | (byte == b'/') | (byte == b'#') | !byte.is_ascii()
        });
        if !has_special_byte && self.open_comment_line.is_none() {
            return Ok(text);
        }
        buffer.clear();
        buffer
            .try_reserve(text.len())
            .map_err(Error::from_allocation)?;
        let mut offset = 0;
        while let Some(character) = text[offset..].chars().next() {
            let comment_len = self.measure_comment(text, offset, line.number);
            if comment_len == 0 {
                buffer.push(normalize_char(character));
                offset += character.len_utf8();
                continue;
            }
            self.has_removed_comment = true;
            // A comment that ends the line has no column after it to keep.
            if offset + comment_len == text.len() {
                buffer.push(' ');
                break;
            }
            buffer.extend(text[offset..][..comment_len].chars().map(|_| ' '));
            offset += comment_len;
        }
        Ok(buffer)
    }

    /// The number of comment bytes at `offset`, or 0. Opens and closes `/* */` comments.
    #[inline]
    fn measure_comment(&mut self, text: &str, offset: usize, line: u64) -> usize {
        let rest = &text[offset..];
        if self.open_comment_line.is_some() {
            let Some(index) = rest.find("*/") else {
                return rest.len();
            };
            self.open_comment_line = None;
            return index + "*/".len();
        }
        match rest.as_bytes() {
            [b'/', b'/', ..] => rest.len(),
            [b'/', b'*', ..] if self.has_delimited_comments => {
                self.open_comment_line = Some(line);
                "/*".len()
            }
            // `## ` is a Markdown heading, or a row of `#` cells.
            [b'#', b' ' | b'\t', ..]
                if self.has_hash_comments && !text[..offset].ends_with('#') =>
            {
                rest.len()
            }
            _ => 0,
        }
    }
}
