//! The settings that an error suggests.

use crate::grid::size::Size;
use crate::grid::symbols::Symbols;

/// Settings under which the rows that failed would be valid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The two symbols that the rows use, in order of appearance. Which is on is unknown.
    pub symbols: Option<Symbols>,
    /// The board sizes that the rows could have, the size as written first.
    pub sizes: Vec<Size>,
    /// The number of cells in those rows, which gives the board count at each size.
    pub cell_count: usize,
}
