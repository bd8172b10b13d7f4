//! A sequence that stores a repeating pattern once. Five million groups of one board have
//! ten million records but only two distinct ones.

use std::collections::TryReserveError;

/// The items are searched for a period each time that this many have not repeated.
const SEARCH_WINDOW_LEN: usize = 64;

/// The smallest period that occurs at least twice in `items` and holds to their end.
pub fn find_period<T: PartialEq>(items: &[T]) -> Option<usize> {
    (1..=items.len() / 2).find(|&period| items[period..] == items[..items.len() - period])
}

/// `len` items that cycle through `patterns[start..start + period]`.
#[derive(Clone, Copy, Debug)]
struct Run {
    start: usize,
    period: usize,
    len: usize,
    /// `len % period`, kept to avoid a division.
    phase: usize,
}

#[derive(Clone, Debug)]
pub struct PeriodicVec<T> {
    patterns: Vec<T>,
    runs: Vec<Run>,
    len: usize,
}

/// A position in a [`PeriodicVec`]. It borrows nothing, so it can be stored beside the vector.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    run_index: usize,
    offset: usize,
    phase: usize,
}

impl<T> Default for PeriodicVec<T> {
    fn default() -> Self {
        PeriodicVec {
            patterns: Vec::new(),
            runs: Vec::new(),
            len: 0,
        }
    }
}

impl<T: Copy + PartialEq> PeriodicVec<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.patterns.clear();
        self.runs.clear();
        self.len = 0;
    }

    /// Every distinct item at least once.
    pub fn patterns(&self) -> &[T] {
        &self.patterns
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), TryReserveError> {
        self.len += 1;
        if let Some(run) = self.runs.last_mut()
            && run.len > run.period
            && self.patterns[run.start + run.phase] == item
        {
            run.len += 1;
            run.phase += 1;
            if run.phase == run.period {
                run.phase = 0;
            }
            return Ok(());
        }
        self.push_literal(item)
    }

    /// Appends to a run that does not repeat yet, and compresses that run when it is full.
    fn push_literal(&mut self, item: T) -> Result<(), TryReserveError> {
        self.patterns.try_reserve(1)?;
        self.patterns.push(item);
        match self.runs.last_mut() {
            Some(run) if run.len == run.period && run.len < SEARCH_WINDOW_LEN => {
                run.len += 1;
                run.period += 1;
                if run.len == SEARCH_WINDOW_LEN
                    && let Some(period) = find_period(&self.patterns[run.start..])
                {
                    self.patterns.truncate(run.start + period);
                    run.period = period;
                    run.phase = run.len % period;
                }
                Ok(())
            }
            _ => self.push_run(1, 1),
        }
    }

    /// Starts a run over the last `period` items of `patterns`.
    fn push_run(&mut self, period: usize, len: usize) -> Result<(), TryReserveError> {
        self.runs.try_reserve(1)?;
        self.runs.push(Run {
            start: self.patterns.len() - period,
            period,
            len,
            phase: 0,
        });
        Ok(())
    }

    /// Appends the last `item_count` items again, `repeat_count` times.
    pub fn repeat_tail(
        &mut self,
        item_count: usize,
        repeat_count: usize,
    ) -> Result<(), TryReserveError> {
        let added_count = item_count * repeat_count;
        if added_count == 0 {
            return Ok(());
        }
        self.len += added_count;
        if let Some(run) = self.runs.last_mut()
            && run.len >= item_count
            && item_count.is_multiple_of(run.period)
        {
            run.len += added_count;
            return Ok(());
        }
        let reversed_indices = self.runs.iter().rev().flat_map(|run| {
            let offsets = (0..run.len).rev();
            offsets.map(|offset| run.start + offset % run.period)
        });
        let tail_indices: Vec<usize> = reversed_indices.take(item_count).collect();
        self.patterns.try_reserve(item_count)?;
        for &index in tail_indices.iter().rev() {
            self.patterns.push(self.patterns[index]);
        }
        self.push_run(item_count, added_count)
    }

    /// The item at `cursor`, which then moves to the next one.
    #[inline(always)]
    pub fn read_next(&self, cursor: &mut Cursor) -> Option<&T> {
        let run = self.runs.get(cursor.run_index)?;
        let item = &self.patterns[run.start + cursor.phase];
        cursor.offset += 1;
        cursor.phase += 1;
        if cursor.offset == run.len {
            cursor.run_index += 1;
            cursor.offset = 0;
            cursor.phase = 0;
        } else if cursor.phase == run.period {
            cursor.phase = 0;
        }
        Some(item)
    }

    /// Moves `cursor` past `item_count` items, which must exist.
    #[inline]
    pub fn skip_items(&self, cursor: &mut Cursor, mut item_count: usize) {
        while item_count > 0 {
            let run = &self.runs[cursor.run_index];
            let step = item_count.min(run.len - cursor.offset);
            item_count -= step;
            cursor.offset += step;
            if cursor.offset == run.len {
                cursor.run_index += 1;
                cursor.offset = 0;
            }
            cursor.phase = cursor.offset % run.period;
        }
    }

    /// Moves `cursor` past any items that are stored as repeats of the one just read, and
    /// returns their number.
    #[inline]
    pub fn skip_repeats(&self, cursor: &mut Cursor) -> usize {
        match self.runs.get(cursor.run_index) {
            Some(run) if run.period == 1 && cursor.offset > 0 => {
                let repeat_count = run.len - cursor.offset;
                cursor.run_index += 1;
                cursor.offset = 0;
                repeat_count
            }
            _ => 0,
        }
    }

    pub fn iter_from(&self, mut cursor: Cursor) -> impl Iterator<Item = &T> + Clone {
        std::iter::from_fn(move || self.read_next(&mut cursor))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::Random;

    #[test]
    fn periodic_vec_agrees_with_vec() {
        let mut random = Random::new(2);
        let mut vector = PeriodicVec::default();
        let mut expected: Vec<usize> = Vec::new();
        for _ in 0..2000 {
            let period = 1 + random.next_index(5);
            for index in 0..random.next_index(200) {
                vector.push(index % period).unwrap();
                expected.push(index % period);
            }
            let item_count = random.next_index(8).min(expected.len());
            let repeat_count = random.next_index(4);
            vector.repeat_tail(item_count, repeat_count).unwrap();
            expected.extend(expected[expected.len() - item_count..].repeat(repeat_count));
        }
        assert_eq!(vector.len(), expected.len());
        assert!(vector.iter_from(Cursor::default()).eq(&expected));

        let mut cursor = Cursor::default();
        for chunk in expected.chunks(97) {
            assert_eq!(vector.read_next(&mut cursor), chunk.first());
            vector.skip_items(&mut cursor, chunk.len() - 1);
        }
    }

    #[test]
    fn periodic_vec_stores_a_repeating_pattern_once() {
        let mut vector = PeriodicVec::default();
        for index in 0..100_000 {
            vector.push(index % 5 == 4).unwrap();
        }
        assert_eq!(vector.patterns().len(), 5);
    }
}
