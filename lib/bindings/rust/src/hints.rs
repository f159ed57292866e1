//! Candidates and hints for Latin puzzles: `hints.h`.

use crate::{kind, sys, Hint, Latin, Result, Search};

c_enum! {
    /// A kind of step in the reason for a hint.
    Technique {
        /// The cell has no other candidate.
        NakedSingle = PZL_TECHNIQUE_NAKED_SINGLE,
        /// The unit has no other cell for the symbol.
        HiddenSingle = PZL_TECHNIQUE_HIDDEN_SINGLE,
        /// The unit's cells for the symbol all lie within a second unit.
        LockedCandidates = PZL_TECHNIQUE_LOCKED_CANDIDATES,
        /// Some cells of the unit have just as many symbols.
        NakedSubset = PZL_TECHNIQUE_NAKED_SUBSET,
        /// Some symbols have just as many cells in the unit.
        HiddenSubset = PZL_TECHNIQUE_HIDDEN_SUBSET,
        /// Some rows have the symbol in just as many columns, or the other way round.
        Fish = PZL_TECHNIQUE_FISH,
    }
}

/// Where a step applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A layer, and one of its regions.
    Region(usize, i32),
    /// The rows that the cells of a fish lie in.
    Rows,
    /// The columns that the cells of a fish lie in.
    Columns,
}

impl Unit {
    fn from_raw(partition: i32, region: i32) -> Option<Self> {
        Some(match (usize::try_from(partition).ok()?, usize::try_from(region)) {
            (0, Ok(row)) => Self::Row(row),
            (1, Ok(column)) => Self::Column(column),
            (0, _) => Self::Rows,
            (1, _) => Self::Columns,
            (partition, _) => Self::Region(partition - 2, region),
        })
    }
}

/// One deduction: within `unit`, the symbols are confined to the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintStep {
    /// Its kind.
    pub technique: Technique,
    /// `None` for a naked single.
    pub unit: Option<Unit>,
    /// The second unit of locked candidates.
    pub within: Option<Unit>,
    /// The symbols that it is about.
    pub symbols: Vec<i32>,
    /// The cells that they are confined to.
    pub cells: Vec<usize>,
    /// The candidates that it removes, each as a cell and a symbol.
    pub removed: Vec<(usize, i32)>,
}

impl Latin {
    /// For each cell, the symbols that could be given there: bit s stands for symbol s.
    pub fn candidates(&self) -> Result<Vec<u64>> {
        let mut sets = vec![0; self.givens().len()];
        call!(pzl_latin_candidates(self.0, sets.as_mut_ptr(), sets.len())).map(|()| sets)
    }

    /// One forced cell with its reason, or word that only search can find one.
    pub fn hint(&self) -> Result<Hint> {
        Ok(self.search_hint()?.next_solution()?.expect("the search has one solution"))
    }

    /// The same as a search, which can have limits and be cancelled.
    pub fn search_hint(&self) -> Result<Search<kind::Hint>> {
        output!(pzl_latin_search_hint(self.0)).map(Search::from_raw)
    }
}

impl Hint {
    /// The cell and its symbol, unless the square is full or only search can find one.
    pub fn forced(&self) -> Option<(usize, i32)> {
        Some((self.values()[0].try_into().ok()?, self.values()[1]))
    }

    /// The reason. The last step fills the cell; those before it remove candidates.
    pub fn steps(&self) -> Vec<HintStep> {
        let entry = |key, index| -> &[i32] { lent!(i32, pzl_solution_detail(self.0, key, index)) };
        let step = |index| {
            let head: [i32; 5] = entry(sys::PZL_DETAIL_STEP, index).try_into().ok()?;
            let cells = entry(sys::PZL_DETAIL_STEP_CELLS, index);
            let removed = entry(sys::PZL_DETAIL_STEP_REMOVED, index).chunks_exact(2);
            Some(HintStep {
                technique: Technique::from_raw(head[0]),
                unit: Unit::from_raw(head[1], head[2]),
                within: Unit::from_raw(head[3], head[4]),
                symbols: entry(sys::PZL_DETAIL_STEP_SYMBOLS, index).to_vec(),
                cells: cells.iter().map(|&cell| cell as usize).collect(),
                removed: removed.map(|pair| (pair[0] as usize, pair[1])).collect(),
            })
        };
        (0..).map_while(step).collect()
    }
}
