//! Latin squares under further rules: `latin.h` and `squares.h`.

use crate::ffi::{self, c_string, exactly};
use crate::{kind, sys, ErrorKind, Goal, Pair, Result, Search, Solution, Square};

handle! {
    /// A square to be filled, and its rules. Cells count from 0 in reading order, symbols from 0.
    Latin(pzl_latin), pzl_latin_free
}
cloneable!(Latin, pzl_latin_copy);
problem!(
    Latin,
    pzl_latin_catalog_name,
    pzl_latin_from_catalog,
    pzl_latin_diagnose,
    pzl_latin_write
);

c_enum! {
    /// What a text holds.
    Content {
        /// A whole puzzle. A Sudoku-sized grid on one line is ambiguous.
        Puzzle = PZL_LATIN_PUZZLE,
        /// Givens, to which the caller adds any regions.
        Givens = PZL_LATIN_GIVENS,
        /// The regions of an empty square.
        Layout = PZL_LATIN_LAYOUT,
    }
}

c_enum! {
    /// What a [`Note`] is about.
    NoteKind {
        /// The first row and column could be cells, but were read as labels.
        Labels = PZL_LATIN_NOTE_LABELS,
        /// The first row and column could be labels, but were read as cells.
        MayBeLabels = PZL_LATIN_NOTE_MAY_BE_LABELS,
        /// The first row was read as a header.
        Header = PZL_LATIN_NOTE_HEADER,
        /// The first column was read as labels.
        RowLabels = PZL_LATIN_NOTE_ROW_LABELS,
        /// Empty fields at the ends of lines were dropped, and not read as holes.
        SpareFields = PZL_LATIN_NOTE_SPARE_FIELDS,
        /// The cells were read as pencil marks.
        PencilMarks = PZL_LATIN_NOTE_PENCIL_MARKS,
        /// The square has no regions, but its givens obey the usual boxes.
        MayBeSudoku = PZL_LATIN_NOTE_MAY_BE_SUDOKU,
    }
}

/// What a user should know of how a text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Note {
    /// What it is about.
    pub kind: NoteKind,
    /// A sentence to show. Its wording may change between releases.
    pub message: &'static str,
}

/// The first rule that a filling breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokenRule {
    /// Names the rule and its cells.
    pub message: String,
    /// The cells that break it.
    pub cells: Vec<usize>,
}

/// A piece that fits one more cell, as [`Latin::add_special`] takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Special {
    /// The layer of its region.
    pub layer: usize,
    /// Its region.
    pub region: i32,
    /// Its symbol.
    pub symbol: i32,
    /// The further cell.
    pub cell: usize,
}

impl Latin {
    /// As a symbol: the cell is empty. As a region: the cell is in none.
    pub const EMPTY: i32 = sys::PZL_LATIN_EMPTY;

    /// Makes an empty square whose only rules are rows and columns.
    pub fn new(order: usize) -> Result<Self> {
        output!(pzl_latin_new(order, std::ptr::null())).map(Self)
    }

    /// The same, with a symbol or [`EMPTY`](Self::EMPTY) for each cell.
    pub fn with_givens(order: usize, givens: &[i32]) -> Result<Self> {
        let givens = exactly(Some(givens), order.saturating_mul(order), "givens")?;
        output!(pzl_latin_new(order, givens)).map(Self)
    }

    /// Reads a grid, a `.pls` file or the library's own format. A grid brings no boxes: for a
    /// Sudoku, read [`Content::Givens`] and [`add_boxes`](Self::add_boxes).
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_text_as(text, Content::Puzzle)
    }

    /// The same, for text that may hold less than a whole puzzle.
    pub fn from_text_as(text: impl AsRef<[u8]>, content: Content) -> Result<Self> {
        let text = text.as_ref();
        output!(pzl_latin_from_text(text.as_ptr().cast(), text.len(), content as i32)).map(Self)
    }

    /// Constructs two orthogonal squares. Orders 2 and 6 are [`ErrorKind::Impossible`].
    pub fn pair(order: usize) -> Result<Pair> {
        output!(pzl_latin_pair(order)).map(Solution::from_raw)
    }

    /// Draws a square, close to uniformly.
    pub fn random(order: usize, seed: u64) -> Result<Square> {
        output!(pzl_latin_random(order, seed)).map(Solution::from_raw)
    }

    /// Gives a cell its symbol, or takes it away with [`EMPTY`](Self::EMPTY).
    pub fn set_given(&mut self, cell: usize, symbol: i32) -> Result<()> {
        call!(pzl_latin_set_given(self.0, cell, symbol))
    }

    /// Says which symbols a cell may hold.
    pub fn set_allowed(&mut self, cell: usize, symbols: &[i32]) -> Result<()> {
        call!(pzl_latin_set_allowed(self.0, cell, symbols.as_ptr(), symbols.len()))
    }

    /// Names the symbols, for all output.
    pub fn set_symbol_names(&mut self, names: &[impl AsRef<str>]) -> Result<()> {
        let names = names.iter().map(|name| c_string(name.as_ref())).collect::<Result<Vec<_>>>()?;
        let pointers: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
        call!(pzl_latin_set_symbol_names(self.0, pointers.as_ptr(), pointers.len()))
    }

    /// Says what messages, hints and pictures call the first row: 0 or 1. Data still counts from 0.
    pub fn set_origin(&mut self, origin: i32) -> Result<()> {
        call!(pzl_latin_set_origin(self.0, origin))
    }

    /// Adds a layer: for each cell, a region in which no symbol may repeat.
    pub fn add_regions(&mut self, regions: &[i32]) -> Result<()> {
        call!(pzl_latin_add_regions(self.0, regions.as_ptr(), regions.len()))
    }

    /// Adds a layer of regions that is drawn as a grid of labels.
    pub fn add_layout(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        let text = text.as_ref();
        call!(pzl_latin_add_layout(self.0, text.as_ptr().cast(), text.len()))
    }

    /// Adds a layer of Sudoku boxes of this size.
    pub fn add_boxes(&mut self, rows: usize, columns: usize) -> Result<()> {
        call!(pzl_latin_add_boxes(self.0, rows, columns))
    }

    /// Adds a layer for each main diagonal.
    pub fn add_diagonals(&mut self) -> Result<()> {
        call!(pzl_latin_add_diagonals(self.0))
    }

    /// Adds a base like the 36 Cube's: for each cell, the height of its peg.
    pub fn add_base(&mut self, pegs: &[i32]) -> Result<()> {
        call!(pzl_latin_add_base(self.0, pegs.as_ptr(), pegs.len()))
    }

    /// Lets the piece of one region and symbol fit one more cell.
    pub fn add_special(
        &mut self,
        layer: usize,
        region: i32,
        symbol: i32,
        cell: usize,
    ) -> Result<()> {
        call!(pzl_latin_add_special(self.0, layer, region, symbol, cell))
    }

    /// The number of rows, columns and symbols.
    pub fn order(&self) -> usize {
        unsafe { sys::pzl_latin_order(self.0) }
    }

    /// Each cell's given symbol.
    pub fn givens(&self) -> &[i32] {
        lent!(i32, pzl_latin_givens(self.0))
    }

    /// For each layer, each cell's region.
    pub fn layers(&self) -> impl Iterator<Item = &[i32]> {
        (0..)
            .map(|layer| lent!(i32, pzl_latin_regions(self.0, layer)))
            .take_while(|regions| !regions.is_empty())
    }

    /// Which of the [`layers`](Self::layers) holds the peg heights, if any.
    pub fn base(&self) -> Option<usize> {
        unsafe { sys::pzl_latin_base(self.0) }.try_into().ok()
    }

    /// The special pieces, in the order in which they were first added.
    pub fn specials(&self) -> impl Iterator<Item = Special> + '_ {
        lent!([i32; 4], pzl_latin_specials(self.0)).iter().map(|&[layer, region, symbol, cell]| {
            Special { layer: layer as usize, region, symbol, cell: cell as usize }
        })
    }

    /// The symbols that [`set_allowed`](Self::set_allowed) or pencil marks have left to a cell,
    /// whatever is given there; none if there is no such cell.
    pub fn allowed(&self, cell: usize) -> Vec<i32> {
        if cell >= self.givens().len() {
            return Vec::new();
        }
        let set = self.allowed_sets().get(cell).unwrap_or(&u64::MAX);
        (0..self.order() as i32).filter(|symbol| set >> symbol & 1 == 1).collect()
    }

    /// Empty if every cell allows every symbol.
    pub(crate) fn allowed_sets(&self) -> &[u64] {
        lent!(u64, pzl_latin_allowed(self.0))
    }

    /// The name of each symbol.
    pub fn symbol_names(&self) -> impl Iterator<Item = &str> {
        (0..).map_while(|symbol| unsafe { ffi::name(sys::pzl_latin_symbol_name(self.0, symbol)) })
    }

    /// What a user should know of how the text was read, such as that it has another reading.
    pub fn notes(&self) -> impl Iterator<Item = Note> + '_ {
        (0..).map_while(|index| {
            let mut kind = 0;
            let message = unsafe { ffi::name(sys::pzl_latin_note(self.0, index, &mut kind)) }?;
            Some(Note { kind: NoteKind::from_raw(kind), message })
        })
    }

    /// Checks a filling, whole or partial, against the rules.
    pub fn check(&self, filling: &[i32]) -> Result<Option<BrokenRule>> {
        let mut cells = [Self::EMPTY; 2];
        match call!(pzl_latin_check(self.0, filling.as_ptr(), filling.len(), cells.as_mut_ptr())) {
            Err(error) if error.kind() == ErrorKind::Input => Ok(Some(BrokenRule {
                message: error.message().into(),
                cells: cells.iter().filter_map(|&cell| cell.try_into().ok()).collect(),
            })),
            other => other.map(|()| None),
        }
    }

    /// Finds any one solution.
    pub fn solve(&self) -> Result<Option<Square>> {
        self.search()?.set_goal(Goal::One)?.next_solution()
    }

    /// Makes a search for the ways to fill every cell.
    pub fn search(&self) -> Result<Search<kind::Square>> {
        output!(pzl_latin_search(self.0)).map(Search::from_raw)
    }

    /// Makes a search for the placements that fill the most cells.
    pub fn search_best(&self) -> Result<Search<kind::Square>> {
        output!(pzl_latin_search_best(self.0)).map(Search::from_raw)
    }

    /// Makes a search for the ways to fill the first cells.
    pub fn search_first(&self, cells: usize) -> Result<Search<kind::Square>> {
        output!(pzl_latin_search_first(self.0, cells)).map(Search::from_raw)
    }

    /// Makes a search for the longest starts.
    pub fn search_longest(&self) -> Result<Search<kind::Square>> {
        output!(pzl_latin_search_longest(self.0)).map(Search::from_raw)
    }

    /// Makes a search for the transversals of a whole square.
    pub fn search_transversals(&self) -> Result<Search<kind::Transversal>> {
        output!(pzl_latin_search_transversals(self.0)).map(Search::from_raw)
    }

    /// Makes a search for the orthogonal mates of a whole square.
    pub fn search_mates(&self) -> Result<Search<kind::Square>> {
        output!(pzl_latin_search_mates(self.0)).map(Search::from_raw)
    }
}
