//! New packing puzzles, by cutting a target or by choosing from a set: `design.h`.

use std::ops::ControlFlow;
use std::ptr;

use crate::ffi::narrow;
use crate::{kind, sys, Design, Pack, Packing, Result, Search, Subset};

c_enum! {
    /// What makes one design better than another.
    Aim {
        /// Exactly one assembly comes apart, at as high a level as can be found.
        Level = PZL_DESIGN_LEVEL,
        /// There is exactly one assembly, it comes apart, and the solver needs many nodes for it.
        Unique = PZL_DESIGN_UNIQUE,
    }
}

impl Pack {
    /// Makes a search that cuts the target into so many pieces. Each solution is a better design
    /// than the last, so give it a limit. Placed pieces stay, and count among the pieces.
    pub fn search_designs(&self, pieces: usize, aim: Aim) -> Result<Search<kind::Design>> {
        self.search_designs_from(pieces, aim, &[], None)
    }

    /// The same, but it keeps more pieces, named once for each copy, or improves on a packing
    /// of this problem. With a `start`, 0 pieces are as many as that has.
    pub fn search_designs_from(
        &self,
        pieces: usize,
        aim: Aim,
        kept: &[usize],
        start: Option<&Packing>,
    ) -> Result<Search<kind::Design>> {
        let (values, count) = start
            .map(Packing::values)
            .map_or((ptr::null(), 0), |start| (start.as_ptr(), start.len()));
        let (kept, kept_count) = (kept.as_ptr(), kept.len());
        output!(pzl_pack_search_designs(
            self.0, pieces, aim as i32, kept, kept_count, values, count
        ))
        .map(Search::from_raw)
    }

    /// Makes a search for the choices of pieces, within their ranges, that build the target.
    pub fn search_subsets(&self) -> Result<Search<kind::Subset>> {
        output!(pzl_pack_search_subsets(self.0)).map(Search::from_raw)
    }
}

impl Search<kind::Design> {
    /// Bounds the cells of each piece that is cut. `None` is no bound.
    pub fn set_piece_cells(&mut self, least: usize, most: Option<usize>) -> Result<&mut Self> {
        if most == Some(0) {
            return Err(crate::Error::argument("a piece has at least one cell"));
        }
        self.set(sys::PZL_OPTION_SMALLEST_PIECE, narrow(least)?)?;
        self.set(sys::PZL_OPTION_LARGEST_PIECE, narrow(most.unwrap_or(0))?)
    }

    /// Cuts only pieces that print without supports.
    pub fn set_printable(&mut self, printable: bool) -> Result<&mut Self> {
        self.set(sys::PZL_OPTION_PRINTABLE, printable.into())
    }

    /// Ends the search with the first design of this level or more; 0 is none.
    pub fn set_stop_level(&mut self, level: usize) -> Result<&mut Self> {
        self.set(sys::PZL_OPTION_STOP_LEVEL, narrow(level)?)
    }

    /// Runs until a limit, a cancellation or the end, and gives the best design of this call.
    pub fn best(&mut self) -> Result<Option<Design>> {
        let mut best = None;
        self.each(|design| {
            best = Some(design.clone());
            ControlFlow::Continue(())
        })?;
        Ok(best)
    }
}

impl Design {
    /// The puzzle, with nothing placed.
    pub fn puzzle(&self) -> Result<Pack> {
        output!(pzl_pack_from_solution(self.0)).map(Pack)
    }

    /// The solution of that puzzle, with its moves.
    pub fn packing(&self) -> Result<Packing> {
        let (puzzle, values) = (self.puzzle()?, self.values());
        let search = output!(pzl_pack_search_disassembly(puzzle.0, values.as_ptr(), values.len()))?;
        let packing = Search::<kind::Packing>::from_raw(search).next_solution()?;
        Ok(packing.expect("it has one solution"))
    }

    /// The fewest moves up to and including the first split.
    pub fn level(&self) -> usize {
        self.number(sys::PZL_DETAIL_LEVEL, 0).unwrap_or(0)
    }

    /// For [`Aim::Unique`], the nodes that listing the puzzle's assemblies takes.
    pub fn effort(&self) -> Option<usize> {
        self.number(sys::PZL_DETAIL_EFFORT, 0)
    }
}

impl Subset {
    /// The puzzle that has just these pieces.
    pub fn puzzle(&self) -> Result<Pack> {
        output!(pzl_pack_from_solution(self.0)).map(Pack)
    }

    /// How many assemblies it has, under the search's symmetry.
    pub fn assemblies(&self) -> usize {
        self.number(sys::PZL_DETAIL_TALLY, 0).unwrap_or(0)
    }

    /// How many of those come apart.
    pub fn solutions(&self) -> usize {
        self.number(sys::PZL_DETAIL_TALLY, 1).unwrap_or(0)
    }

    /// The highest level among these, or 0.
    pub fn level(&self) -> usize {
        self.number(sys::PZL_DETAIL_TALLY, 2).unwrap_or(0)
    }
}

impl<K> crate::Solution<K> {
    /// A number in the first entry of a detail.
    fn number(&self, key: sys::pzl_detail, index: usize) -> Option<usize> {
        let entry: &[i32] = lent!(i32, pzl_solution_detail(self.0, key, 0));
        entry.get(index).map(|&number| number as usize)
    }
}
