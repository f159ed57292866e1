//! One type of solution, marked with the kind of search that made it so that it can name its parts.

use std::marker::PhantomData;
use std::{fmt, io};

use crate::{ffi, sys, Cell, Direction, Format, Joint, Move, Result, Stl};

macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Markers that say what the values of a [`Solution`] mean.
        pub mod kind {
            $($(#[$doc])* #[derive(Debug)] pub enum $name {})*
        }
        $($(#[$doc])* pub type $name = Solution<kind::$name>;)*
    };
}

kinds! {
    /// A Latin square, whole or partial: its symbols in reading order.
    Square,
    /// A transversal: its column in each row.
    Transversal,
    /// Two orthogonal squares.
    Pair,
    /// The square that stands for a class: its symbols in reading order.
    CanonicalForm,
    /// A forced cell of a Latin puzzle, with its reason.
    Hint,
    /// A filled target.
    Packing,
    /// A target cut into pieces: its own packing.
    Design,
    /// Pieces that build a target: the copies of each.
    Subset,
    /// A folded snake.
    Folding,
    /// A chain that folds.
    CensusEntry,
    /// Moves of the cube.
    Path,
    /// An exact cover: the numbers of its options, ascending.
    Selection,
}

c_enum! {
    /// A kind of puzzle.
    Family {
        /// Latin squares, their transversals and their mates.
        Latin = PZL_FAMILY_LATIN,
        /// Packings.
        Pack = PZL_FAMILY_PACK,
        /// Snake chains.
        Snake = PZL_FAMILY_SNAKE,
        /// The 2x2x2 cube.
        Cube = PZL_FAMILY_CUBE,
        /// Exact cover.
        Cover = PZL_FAMILY_COVER,
    }
}

/// One solution. It outlives its search and its problem, and displays as its text.
pub struct Solution<K>(pub(crate) *mut sys::pzl_solution, PhantomData<fn() -> K>);

// SAFETY: a solution is immutable.
unsafe impl<K> Send for Solution<K> {}
unsafe impl<K> Sync for Solution<K> {}

impl<K> Solution<K> {
    /// Takes over a solution. One that is only lent must go into a `ManuallyDrop`.
    pub(crate) fn from_raw(raw: *mut sys::pzl_solution) -> Self {
        Self(raw, PhantomData)
    }

    /// The solution as numbers.
    pub fn values(&self) -> &[i32] {
        lent!(i32, pzl_solution_values(self.0))
    }

    /// The kind of puzzle that it solves.
    pub fn family(&self) -> Family {
        Family::from_raw(unsafe { sys::pzl_solution_family(self.0) })
    }

    /// As `clone`, but lack of memory is an error and not a panic.
    pub fn try_clone(&self) -> Result<Self> {
        output!(pzl_solution_copy(self.0)).map(Self::from_raw)
    }

    writers!(pzl_solution_write);
}

impl<K> Drop for Solution<K> {
    fn drop(&mut self) {
        unsafe { sys::pzl_solution_free(self.0) }
    }
}

impl<K> Clone for Solution<K> {
    fn clone(&self) -> Self {
        self.try_clone().expect("no memory to copy a solution")
    }
}

impl<K> fmt::Debug for Solution<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solution").field(&self.values()).finish()
    }
}

impl<K> fmt::Display for Solution<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_text(Format::Text).map_err(|_| fmt::Error)?.trim_end_matches('\n'))
    }
}

impl Square {
    /// The rows, from the top.
    pub fn rows(&self) -> std::slice::Chunks<'_, i32> {
        let values = self.values();
        values.chunks((values.len() as f64).sqrt() as usize)
    }
}

impl Transversal {
    /// The row and column of each cell.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.values().iter().map(|&column| column as usize).enumerate()
    }
}

impl Pair {
    /// The symbols of each square in reading order.
    pub fn squares(&self) -> (&[i32], &[i32]) {
        self.values().split_at(self.values().len() / 2)
    }
}

/// Reads the pairs of numbers in which the library says what covers each cell.
pub fn cover(values: &[i32]) -> impl Iterator<Item = Option<(usize, usize)>> + '_ {
    values.chunks_exact(2).map(|pair| Some((pair[0].try_into().ok()?, pair[1] as usize)))
}

impl Packing {
    /// For each cell of [`Pack::target`](crate::Pack::target), the piece that covers it and which
    /// copy that is, or `None` if it is empty.
    pub fn cover(&self) -> impl Iterator<Item = Option<(usize, usize)>> + '_ {
        let values = self.values();
        cover(&values[..values.len() - self.colours().len()])
    }

    /// For each cell of the target, the colour of the cube in it, or 0. Empty unless the problem
    /// has [`ColourTurns::Distinct`](crate::ColourTurns::Distinct).
    pub fn colours(&self) -> &[i32] {
        lent!(i32, pzl_solution_colours(self.0))
    }

    /// Where one copy of a piece lies: nowhere, if the solution has no such copy.
    pub fn piece_cells(&self, piece: usize, copy: usize) -> Result<Vec<Cell>> {
        let count =
            output!(pzl_solution_piece_cells(self.0, piece, copy, std::ptr::null_mut(), 0))?;
        let mut cells: Vec<Cell> = vec![[0; 3]; count];
        output!(pzl_solution_piece_cells(self.0, piece, copy, cells.as_mut_ptr().cast(), count))?;
        Ok(cells)
    }

    /// Writes the pieces in place, as solids for printing.
    pub fn write_stl(&self, stl: Stl, mut out: impl io::Write) -> Result<()> {
        write_to!(&mut out, pzl_solution_write_stl(self.0, stl.size, stl.clearance))
    }
}

impl Folding {
    /// Where each cube lies, along the chain.
    pub fn cells(&self) -> &[Cell] {
        let values = self.values();
        let numbers = &values[1..][..3 * values[0] as usize];
        // SAFETY: a cell is laid out as three numbers.
        unsafe { ffi::items(numbers.as_ptr().cast(), numbers.len() / 3) }
    }

    /// The way that each run points.
    pub fn directions(&self) -> Vec<Direction> {
        let runs = &self.values()[1 + 3 * self.cells().len()..];
        runs.iter().filter_map(|&raw| Direction::from_raw(raw)).collect()
    }
}

impl CensusEntry {
    /// The chain's number of foldings, under the search's symmetry.
    pub fn foldings(&self) -> u64 {
        self.values()[0] as u64
    }

    /// The same, if a folding and its reverse are one.
    pub fn foldings_with_reversal(&self) -> u64 {
        self.values()[1] as u64
    }

    /// The chain.
    pub fn joints(&self) -> Vec<Joint> {
        self.values()[2..].iter().map(|&raw| Joint::from_raw(raw)).collect()
    }
}

impl Path {
    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        lent!(Move, pzl_solution_values(self.0))
    }
}
