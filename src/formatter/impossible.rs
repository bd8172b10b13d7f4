//! The line for a board that has no solution.

/// A line up to this length is copied in one instruction.
const SHORT_LINE_BYTES: usize = 16;

pub struct ImpossibleLine {
    line: Vec<u8>,
    padded_prefix: [u8; SHORT_LINE_BYTES],
}

impl ImpossibleLine {
    pub fn new(text: &str) -> ImpossibleLine {
        let line = format!("{text}\n").into_bytes();
        let mut padded_prefix = [0; SHORT_LINE_BYTES];
        let prefix_len = line.len().min(SHORT_LINE_BYTES);
        padded_prefix[..prefix_len].copy_from_slice(&line[..prefix_len]);
        ImpossibleLine {
            line,
            padded_prefix,
        }
    }

    pub fn len(&self) -> usize {
        self.line.len()
    }

    /// Writes the line at the start of `text`, which needs padding, and returns its length.
    #[inline(always)]
    pub fn write(&self, text: &mut [u8]) -> usize {
        text[..SHORT_LINE_BYTES].copy_from_slice(&self.padded_prefix);
        if self.line.len() > SHORT_LINE_BYTES {
            self.write_long(text);
        }
        self.line.len()
    }

    #[cold]
    fn write_long(&self, text: &mut [u8]) {
        text[..self.line.len()].copy_from_slice(&self.line);
    }
}
