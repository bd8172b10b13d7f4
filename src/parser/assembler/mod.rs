//! Pass 2: a pure function from the records to groups of boards, or to an error.
//!
//! `count_resolver` finds the counts that pass 1 took for rows. `section_splitter` splits each
//! section into boards, with `size_inference` and `blocks`. An error gets its advice from `hint`.

mod blocks;
mod count_resolver;
mod hint;
mod section_splitter;
mod size_inference;

use crate::boards::BoardRun;
use crate::boards::periodic_vec::{Cursor, PeriodicVec};
use crate::error::limit::{Limit, MAX_BOARD_COUNT};
use crate::error::{Error, Hint, ParseErrorKind};
use crate::grid::size::Size;
use crate::parser::record::{LocatedRecord, Record, Records, Section};
use crate::parser::sizes::{create_size, get_flat_size};
use blocks::Blocks;
use count_resolver::CountResolver;
use hint::suggest_sizes;
use section_splitter::split_section;
use size_inference::SectionContext;

/// Records are expanded this many at a time, and are then read in place.
const BUFFER_LEN: usize = 128;
const LOOKAHEAD_LEN: usize = 2;

/// What pass 2 knows besides the records.
#[derive(Clone, Copy, Debug)]
pub struct AssemblyOptions {
    /// The size that the parser was given.
    pub size: Option<Size>,
    /// Whether the records follow boards that a coprocess has already returned.
    pub is_continuation: bool,
}

/// The result of pass 2.
pub struct Assembly {
    pub runs: PeriodicVec<BoardRun>,
    pub board_count: usize,
    pub has_count: bool,
}

/// Splits the sections into boards, and checks each count.
pub fn assemble_boards(records: &Records, options: AssemblyOptions) -> Result<Assembly, Error> {
    let mut resolver = CountResolver::new(records, options.size, !options.is_continuation);
    let mut assembler = Assembler::new(records, options, has_one_section(resolver.clone())?);
    let mut buffer = Vec::new();
    loop {
        resolver.fill_buffer(&mut buffer, BUFFER_LEN)?;
        let is_last_buffer = buffer.len() < BUFFER_LEN;
        let ready_count = if is_last_buffer {
            buffer.len()
        } else {
            buffer.len() - LOOKAHEAD_LEN
        };
        for (index, located) in buffer[..ready_count].iter().enumerate() {
            let get_record = |index| buffer.get(index).map(|later: &LocatedRecord| &later.record);
            let lookahead = [get_record(index + 1), get_record(index + 2)];
            match &located.record {
                Record::SizeLine(size) => {
                    assembler.push_size_line(located.line, *size, lookahead)?
                }
                Record::Number(number) => {
                    assembler.push_number(located.line, *number, lookahead)?
                }
                Record::Section(section) => assembler.push_section(located, section, lookahead)?,
            }
        }
        if is_last_buffer {
            return assembler.finish();
        }
        buffer.drain(..ready_count);
    }
}

fn has_one_section(mut resolver: CountResolver) -> Result<bool, Error> {
    let mut buffer = Vec::new();
    let mut section_count = 0;
    while section_count < 2 {
        buffer.clear();
        resolver.fill_buffer(&mut buffer, 1)?;
        let Some(last) = buffer.last() else {
            break;
        };
        section_count += usize::from(matches!(last.record, Record::Section(_)));
    }
    Ok(section_count == 1)
}

/// The two records after the current one.
type Lookahead<'a> = [Option<&'a Record>; LOOKAHEAD_LEN];

#[derive(Clone, Copy, Debug)]
struct Count {
    line: u64,
    value: u64,
}

/// The boards under one count, or before the first.
#[derive(Debug, Default)]
struct Group {
    count: Option<Count>,
    board_count: usize,
    /// A number after such a board is a count, even if it could be a side.
    is_after_board_without_side: bool,
}

struct Assembler<'a> {
    records: &'a Records,
    options: AssemblyOptions,
    has_one_section: bool,
    stated_size: Option<Size>,
    /// The size of the next board, from the number above it.
    side_size: Option<Size>,
    group: Group,
    /// The sizes under which the group's only section would match its count.
    count_hint: Option<Hint>,
    /// Whether that section is too short for its count, and is below a skipped line.
    is_short_below_skipped_line: bool,
    previous_width: usize,
    /// The first row that touches one of another width. It is reported last, because an earlier
    /// mistake may be why a count was taken for that row.
    width_error: Option<Error>,
    gap_cursor: Cursor,
    /// The end of the last board's cells.
    next_cell: usize,
    board_count: usize,
    runs: PeriodicVec<BoardRun>,
    /// The last run, while it can grow.
    open_run: Option<BoardRun>,
    /// The line of the last count, which may be that of the section that it was split from.
    count_line: Option<u64>,
}

impl<'a> Assembler<'a> {
    fn new(records: &'a Records, options: AssemblyOptions, has_one_section: bool) -> Self {
        Assembler {
            records,
            options,
            has_one_section,
            stated_size: options.size,
            side_size: None,
            group: Group {
                is_after_board_without_side: options.is_continuation,
                ..Group::default()
            },
            count_hint: None,
            is_short_below_skipped_line: false,
            previous_width: 0,
            width_error: None,
            gap_cursor: Cursor::default(),
            next_cell: records.first_cell,
            board_count: 0,
            runs: PeriodicVec::default(),
            open_run: None,
            count_line: None,
        }
    }

    #[inline]
    fn push_size_line(&mut self, line: u64, size: Size, lookahead: Lookahead) -> Result<(), Error> {
        if let Some(expected) = self.options.size
            && expected != size
        {
            let kind = ParseErrorKind::SizeConflict {
                expected,
                found: size,
            };
            return Err(Error::at_line(line, kind));
        }
        if matches!(lookahead[0], None | Some(Record::SizeLine(_))) {
            return Err(Error::at_line(line, ParseErrorKind::SizeWithoutBoard(size)));
        }
        self.stated_size = Some(size);
        Ok(())
    }

    /// A number N above exactly N rows of N cells is their side. Any other is a count.
    #[inline]
    fn push_number(&mut self, line: u64, value: u64, lookahead: Lookahead) -> Result<(), Error> {
        self.count_line = Some(line);
        let side = value as usize;
        if let Some(Record::Section(section)) = lookahead[0]
            && (section.shape.row_count, section.shape.width) == (side, side)
            && !matches!(lookahead[1], Some(Record::Section(_)))
            && !self.group.is_after_board_without_side
            && self
                .stated_size
                .is_none_or(|size| (size.rows(), size.cols()) == (side, side))
        {
            return self.set_side(line, section);
        }
        self.validate_count()?;
        self.group = Group {
            count: Some(Count { line, value }),
            ..Group::default()
        };
        Ok(())
    }

    fn set_side(&mut self, line: u64, section: &Section) -> Result<(), Error> {
        let side = section.shape.width;
        let size = create_size(line, side, side)?;
        // 25 rows of 25 cells are also 25 flat boards of 5x5.
        if let Some(flat_size) = get_flat_size(side)
            && self.stated_size.is_none()
            && self.group.count.is_none()
        {
            let kind = ParseErrorKind::AmbiguousSize {
                row_count: side,
                row_length: side,
            };
            return Err(Error::at_line(line, kind).with_hint(Some(Hint {
                symbols: None,
                sizes: vec![size, flat_size],
                cell_count: size.cells(),
            })));
        }
        self.side_size = Some(size);
        Ok(())
    }

    #[inline]
    fn push_section(
        &mut self,
        located: &LocatedRecord,
        section: &Section,
        lookahead: Lookahead,
    ) -> Result<(), Error> {
        let cell_range = located.first_cell..located.first_cell + section.shape.cell_count();
        if section.has_empty_field && self.records.cells.read_values().are_all_set(cell_range) {
            return Err(Error::at_line(located.line, ParseErrorKind::EmptyField));
        }
        if section.follows_other_width && self.width_error.is_none() {
            let kind = ParseErrorKind::RowLength {
                expected: self.previous_width,
                found: section.shape.width,
            };
            self.width_error = Some(Error::at_line(located.line, kind));
        }
        self.previous_width = section.shape.width;
        let has_removed_row = self.count_line == Some(located.line);
        let gaps = &self.records.gaps;
        let blocks = Blocks::from_section(gaps, &mut self.gap_cursor, section, has_removed_row);
        let side_size = self.side_size.take();
        let stated_size = side_size.or(self.stated_size);
        self.group.is_after_board_without_side = side_size.is_none();
        let is_whole_group =
            self.group.board_count == 0 && !matches!(lookahead[0], Some(Record::Section(_)));
        let count = self.group.count.map(|count| count.value);
        let expected_count = if is_whole_group { count } else { None };
        let context = SectionContext {
            line: located.line,
            count,
            expected_count,
            is_only_section: self.has_one_section,
        };
        let suggest_size = || match stated_size {
            Some(_) => None,
            None => suggest_sizes(section.shape, &blocks, expected_count),
        };

        let (size, board_count) = split_section(section, &blocks, stated_size, context)
            .map_err(|error| error.with_hint(suggest_size()))?;
        if let Some(count) = expected_count
            && count != board_count as u64
        {
            self.count_hint = suggest_size();
            self.is_short_below_skipped_line =
                section.is_below_skipped_line && count > board_count as u64;
        }
        self.push_boards(located, size, board_count * located.repeat_count)
    }

    #[inline]
    fn push_boards(
        &mut self,
        located: &LocatedRecord,
        size: Size,
        board_count: usize,
    ) -> Result<(), Error> {
        let run = BoardRun {
            size,
            board_count,
            skipped_cell_count: located.first_cell - self.next_cell,
            starts_group: self.group.board_count == 0 && self.group.count.is_some(),
        };
        self.next_cell = located.first_cell + board_count * size.cells();
        self.group.board_count += board_count;
        self.board_count += board_count;
        if self.board_count > MAX_BOARD_COUNT {
            let kind = ParseErrorKind::LimitExceeded(Limit::BoardCount);
            return Err(Error::at_line(located.line, kind));
        }
        match &mut self.open_run {
            Some(open) if open.size == size && run.skipped_cell_count == 0 && !run.starts_group => {
                open.board_count += board_count;
            }
            _ => {
                self.close_run()?;
                self.open_run = Some(run);
            }
        }
        Ok(())
    }

    #[inline]
    fn close_run(&mut self) -> Result<(), Error> {
        match self.open_run.take() {
            Some(run) => self.runs.push(run).map_err(Error::from_allocation),
            None => Ok(()),
        }
    }

    #[inline]
    fn validate_count(&self) -> Result<(), Error> {
        let found = self.group.board_count as u64;
        match self.group.count {
            Some(Count {
                line,
                value: expected,
            }) if expected != found => {
                let kind = ParseErrorKind::CountMismatch { expected, found };
                Err(Error::at_line(line, kind)
                    .with_hint(self.count_hint.clone())
                    .below_skipped_line(self.is_short_below_skipped_line))
            }
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Result<Assembly, Error> {
        self.validate_count()?;
        self.close_run()?;
        if let Some(error) = self.width_error {
            return Err(error);
        }
        Ok(Assembly {
            runs: self.runs,
            board_count: self.board_count,
            has_count: self.group.count.is_some(),
        })
    }
}
