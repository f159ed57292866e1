//! Why the pieces of a packing go where they do: `analysis.h`, with its facts gathered in structs.

use crate::callback::cancellable;
use crate::{error, ffi, kind, sys, Cell, Pack, Packing, Result, Search};

handle! {
    /// The analysis of one packing problem. It never searches: tally solutions into it.
    Analysis(pzl_analysis), pzl_analysis_free
}

/// A way to place a piece, together with its images under the target's symmetries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position<'a> {
    /// The piece.
    pub piece: usize,
    /// The cells of its first placement.
    pub cells: &'a [Cell],
    /// Black cells less white ones.
    pub parity: i64,
    /// The cells that lack a neighbour in the target along at most one axis.
    pub centerness: i64,
    /// The cells that lack none.
    pub inner: i64,
    /// How many placements it stands for.
    pub placements: u64,
    /// How many tallied solutions use it.
    pub solutions: u64,
    /// Why no solution can use it: the reason's number, from 1, and a sentence.
    pub reason: Option<(usize, &'a str)>,
}

/// What is known of a shape that was added.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape<'a> {
    /// In how many ways it lies in the target.
    pub placements: u64,
    /// In how many tallied solutions whole pieces fill one of those.
    pub solutions: u64,
    /// In how many they fill the very cells that were given.
    pub in_place: u64,
    /// How many ways to build it have been tallied.
    pub builds: u64,
    /// For each set of pieces that builds it, the copies of every piece, one set after another.
    pub sets: &'a [i32],
    /// Whether more sets build it than are kept.
    pub more_sets: bool,
}

impl Analysis {
    /// Finds the positions, and those that counting rules out.
    pub fn new(pack: &Pack) -> Result<Self> {
        output!(pzl_analysis_new(pack.0)).map(Self)
    }

    /// As [`Analysis::new`], but fails with [`Cancelled`](crate::ErrorKind::Cancelled) once the
    /// closure, which is asked often, returns true.
    pub fn new_cancellable(pack: &Pack, cancelled: impl FnMut() -> bool) -> Result<Self> {
        cancellable(cancelled, |cancel, user| {
            output!(pzl_analysis_new_cancellable(pack.0, cancel, user))
        })
        .map(Self)
    }

    fn fact(&self, fact: sys::pzl_fact, index: usize) -> Result<i64> {
        output!(pzl_analysis_get(self.0, fact, index))
    }

    /// The reason, if one was found, why there is no solution.
    pub fn diagnose(&self) -> Result<Option<String>> {
        error::cause(call!(pzl_analysis_diagnose(self.0)))
    }

    /// Counts a solution of the same problem towards its positions and shapes.
    pub fn tally(&mut self, solution: &Packing) -> Result<()> {
        call!(pzl_analysis_tally(self.0, solution.0))
    }

    /// Adds a shape to ask about, before any tally, and gives its number.
    pub fn add_shape(&mut self, cells: &[Cell]) -> Result<usize> {
        call!(pzl_analysis_add_shape(self.0, cells.as_ptr().cast(), cells.len()))?;
        Ok(self.fact(sys::PZL_FACT_SHAPES, 0)? as usize - 1)
    }

    /// As [`Analysis::add_shape`], and cancelled as [`Analysis::new_cancellable`] is.
    pub fn add_shape_cancellable(
        &mut self,
        cells: &[Cell],
        cancelled: impl FnMut() -> bool,
    ) -> Result<usize> {
        let (first, count) = (cells.as_ptr().cast(), cells.len());
        cancellable(cancelled, |cancel, user| {
            call!(pzl_analysis_add_shape_cancellable(self.0, first, count, cancel, user))
        })?;
        Ok(self.fact(sys::PZL_FACT_SHAPES, 0)? as usize - 1)
    }

    /// Makes a search for the ways to build a shape from some of the pieces.
    pub fn search_shape(&self, shape: usize) -> Result<Search<kind::Packing>> {
        output!(pzl_analysis_search_shape(self.0, shape)).map(Search::from_raw)
    }

    /// Counts a solution of that search.
    pub fn tally_shape(&mut self, shape: usize, solution: &Packing) -> Result<()> {
        call!(pzl_analysis_tally_shape(self.0, shape, solution.0))
    }

    /// The target's black cells less its white ones.
    pub fn parity(&self) -> Result<i64> {
        self.fact(sys::PZL_FACT_PARITY, 0)
    }

    /// Whether a symmetry exchanges black and white, so that a parity p stands for -p too.
    pub fn either_sign(&self) -> Result<bool> {
        Ok(self.fact(sys::PZL_FACT_EITHER_SIGN, 0)? != 0)
    }

    /// The target's [centerness](Position::centerness).
    pub fn centerness(&self) -> Result<i64> {
        self.fact(sys::PZL_FACT_CENTERNESS, 0)
    }

    /// The target's [inner count](Position::inner).
    pub fn inner(&self) -> Result<i64> {
        self.fact(sys::PZL_FACT_INNER, 0)
    }

    /// How many solutions have been tallied.
    pub fn solutions(&self) -> Result<u64> {
        Ok(self.fact(sys::PZL_FACT_SOLUTIONS, 0)? as u64)
    }

    /// The positions, sorted by piece.
    pub fn positions(&self) -> Result<Vec<Position<'_>>> {
        (0..self.fact(sys::PZL_FACT_POSITIONS, 0)? as usize).map(|at| self.position(at)).collect()
    }

    /// The shapes, in the order of their numbers.
    pub fn shapes(&self) -> Result<Vec<Shape<'_>>> {
        (0..self.fact(sys::PZL_FACT_SHAPES, 0)? as usize).map(|at| self.shape(at)).collect()
    }

    fn position(&self, index: usize) -> Result<Position<'_>> {
        let number = self.fact(sys::PZL_FACT_POSITION_REASON, index)? as usize;
        let sentence = unsafe { ffi::name(sys::pzl_analysis_position_reason(self.0, index)) };
        Ok(Position {
            piece: self.fact(sys::PZL_FACT_POSITION_PIECE, index)? as usize,
            cells: lent!(Cell, pzl_analysis_position_cells(self.0, index)),
            parity: self.fact(sys::PZL_FACT_POSITION_PARITY, index)?,
            centerness: self.fact(sys::PZL_FACT_POSITION_CENTERNESS, index)?,
            inner: self.fact(sys::PZL_FACT_POSITION_INNER, index)?,
            placements: self.fact(sys::PZL_FACT_POSITION_PLACEMENTS, index)? as u64,
            solutions: self.fact(sys::PZL_FACT_POSITION_SOLUTIONS, index)? as u64,
            reason: sentence.map(|sentence| (number, sentence)),
        })
    }

    fn shape(&self, index: usize) -> Result<Shape<'_>> {
        Ok(Shape {
            placements: self.fact(sys::PZL_FACT_SHAPE_PLACEMENTS, index)? as u64,
            solutions: self.fact(sys::PZL_FACT_SHAPE_SOLUTIONS, index)? as u64,
            in_place: self.fact(sys::PZL_FACT_SHAPE_IN_PLACE, index)? as u64,
            builds: self.fact(sys::PZL_FACT_SHAPE_BUILDS, index)? as u64,
            sets: lent!(i32, pzl_analysis_shape_sets(self.0, index)),
            more_sets: self.fact(sys::PZL_FACT_SHAPE_MORE_SETS, index)? != 0,
        })
    }

    writers!(pzl_analysis_write);
}
