//! The one setting in which the users of pass 1 differ.

/// Which lines may be counts and sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    /// A whole input.
    InputFile,
    /// One board at a terminal. A packed row beside separated rows of its width is never a
    /// count, since only later lines could show that.
    Terminal {
        /// Whether a count, a size or a board was typed before it.
        has_data: bool,
    },
    /// One board, with no count or size.
    RowsOnly,
}
