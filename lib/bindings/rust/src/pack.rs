//! Filling a target with polycubes or polyominoes: `pack.h`, `grid.h` and `stl.h`.

use std::io;
use std::ops::RangeInclusive;

use crate::ffi::{self, c_string, exactly};
use crate::{kind, solution, sys, Cell, Goal, Packing, Result, Search};

handle! {
    /// A target and pieces. Cells are kept in reading order: by z, then y, then x.
    Pack(pzl_pack), pzl_pack_free
}
cloneable!(Pack, pzl_pack_copy);
problem!(Pack, pzl_pack_catalog_name, pzl_pack_from_catalog, pzl_pack_diagnose, pzl_pack_write);

c_enum! {
    /// What the cells of a problem are.
    Grid {
        /// Cubes, or squares where z is 0.
        Cubes = PZL_GRID_CUBES,
        /// Layers of triangles.
        Prisms = PZL_GRID_PRISMS,
        /// Close-packed spheres, where x + y + z is even.
        Spheres = PZL_GRID_SPHERES,
        /// Cubes cut into 24 tetrahedra.
        Rhombic = PZL_GRID_RHOMBIC,
        /// Cubes cut into 5 tetrahedra.
        TetraOcta = PZL_GRID_TETRA_OCTA,
        /// Layers of hexagons.
        Hexagons = PZL_GRID_HEXAGONS,
    }
}

impl Grid {
    /// Its name, such as "spheres".
    pub fn name(self) -> &'static str {
        let name = unsafe { sys::pzl_grid_name(self as i32) };
        if name.is_null() {
            return "unknown";
        }
        unsafe { std::ffi::CStr::from_ptr(name) }.to_str().unwrap_or("unknown")
    }
}

c_enum! {
    /// How a piece may be turned.
    Freedom {
        /// Any rotation of the grid.
        Rotate = PZL_PACK_FREEDOM_ROTATE,
        /// Those, and their mirror images.
        Mirror = PZL_PACK_FREEDOM_MIRROR,
        /// The turns about the z axis.
        Plane = PZL_PACK_FREEDOM_PLANE,
        /// Not at all.
        Fixed = PZL_PACK_FREEDOM_FIXED,
    }
}

c_enum! {
    /// Whether turns of a piece that cover the same cells, with its colours elsewhere, differ.
    ColourTurns {
        /// They are one placement.
        Merged = PZL_COLOUR_TURNS_MERGED,
        /// They differ, as in BurrTools.
        Distinct = PZL_COLOUR_TURNS_DISTINCT,
    }
}

c_enum! {
    /// A family of shapes.
    PieceSet {
        /// Cubes joined face to face.
        Polycubes = PZL_PACK_SET_POLYCUBES,
        /// Those that lie in the plane z = 0.
        Polyominoes = PZL_PACK_SET_POLYOMINOES,
        /// Flat triangles, on the grid of prisms.
        Polyiamonds = PZL_PACK_SET_POLYIAMONDS,
        /// Flat hexagons, on their grid.
        Polyhexes = PZL_PACK_SET_POLYHEXES,
        /// Spheres that touch, on their grid.
        Polyspheres = PZL_PACK_SET_POLYSPHERES,
    }
}

/// One piece of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its cells.
    pub cells: &'a [Cell],
    /// The colour of each, or 0.
    pub colours: &'a [i32],
    /// How many copies a solution uses.
    pub copies: RangeInclusive<usize>,
    /// How it may be turned.
    pub freedom: Freedom,
    /// The heavier side of a move is shown standing still.
    pub weight: i32,
}

/// The measures of printed pieces, usually in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stl {
    /// The distance from one cell to the next.
    pub size: f64,
    /// The gap between neighbouring pieces.
    pub clearance: f64,
}

impl Default for Stl {
    fn default() -> Self {
        Self { size: sys::PZL_STL_SIZE, clearance: sys::PZL_STL_CLEARANCE }
    }
}

impl Pack {
    /// Makes a problem with a target and no pieces.
    pub fn new(target: &[Cell]) -> Result<Self> {
        let none = std::ptr::null();
        output!(pzl_pack_new(target.as_ptr().cast(), none, none, target.len())).map(Self)
    }

    /// The same, saying for each cell whether it may stay empty and which colour it has.
    pub fn with_target(
        target: &[Cell],
        optional: Option<&[bool]>,
        colours: Option<&[i32]>,
    ) -> Result<Self> {
        Self::on_grid(Grid::Cubes, target, optional, colours)
    }

    /// The same on any grid.
    pub fn on_grid(
        grid: Grid,
        target: &[Cell],
        optional: Option<&[bool]>,
        colours: Option<&[i32]>,
    ) -> Result<Self> {
        let flags: Option<Vec<i32>> =
            optional.map(|flags| flags.iter().map(|&flag| flag.into()).collect());
        let optional = exactly(flags.as_deref(), target.len(), "flags")?;
        let colours = exactly(colours, target.len(), "colours")?;
        let cells = target.as_ptr().cast();
        output!(pzl_pack_new_on_grid(grid as i32, cells, optional, colours, target.len())).map(Self)
    }

    /// What its cells are.
    pub fn grid(&self) -> Grid {
        Grid::from_raw(unsafe { sys::pzl_pack_grid(self.0) })
    }

    /// Reads the library's own format, or the first problem of a BurrTools file.
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_text_at(text, 0)
    }

    /// Reads any problem of a BurrTools file, from 0.
    pub fn from_text_at(text: impl AsRef<[u8]>, problem: usize) -> Result<Self> {
        let text = text.as_ref();
        output!(pzl_pack_from_text(text.as_ptr().cast(), text.len(), problem)).map(Self)
    }

    /// Adds a piece, to be used once, and gives its number. An empty name stands for a letter.
    pub fn add_piece(
        &mut self,
        name: &str,
        cells: &[Cell],
        colours: Option<&[i32]>,
    ) -> Result<usize> {
        let name = c_string(name)?;
        let colours = exactly(colours, cells.len(), "colours")?;
        call!(pzl_pack_add_piece(
            self.0,
            name.as_ptr(),
            cells.as_ptr().cast(),
            colours,
            cells.len()
        ))?;
        Ok(self.pieces().len() - 1)
    }

    /// Adds one piece for each shape of `size` cells.
    pub fn add_set(&mut self, shapes: PieceSet, size: usize, freedom: Freedom) -> Result<()> {
        call!(pzl_pack_add_set(self.0, shapes as i32, size, freedom as i32))
    }

    /// Sets how many copies of a piece a solution uses.
    pub fn set_copies(&mut self, piece: usize, copies: RangeInclusive<usize>) -> Result<()> {
        call!(pzl_pack_set_copies(self.0, piece, *copies.start(), *copies.end()))
    }

    /// Sets how a piece may be turned.
    pub fn set_freedom(&mut self, piece: usize, freedom: Freedom) -> Result<()> {
        call!(pzl_pack_set_freedom(self.0, piece, freedom as i32))
    }

    /// Says whether a cell, by its number in the target, may stay empty.
    pub fn set_optional(&mut self, cell: usize, optional: bool) -> Result<()> {
        call!(pzl_pack_set_optional(self.0, cell, optional.into()))
    }

    /// Caps the number of optional cells that stay empty.
    pub fn set_max_holes(&mut self, most: Option<usize>) -> Result<()> {
        call!(pzl_pack_set_max_holes(self.0, most.unwrap_or(sys::PZL_PACK_MAX_CELLS)))
    }

    /// Says whether a cube of one colour may lie in a cell of another.
    pub fn set_colour_fit(
        &mut self,
        piece_colour: i32,
        cell_colour: i32,
        fits: bool,
    ) -> Result<()> {
        call!(pzl_pack_set_colour_fit(self.0, piece_colour, cell_colour, fits.into()))
    }

    /// Says whether solutions differ by where the colours of their pieces lie.
    pub fn set_colour_turns(&mut self, turns: ColourTurns) -> Result<()> {
        call!(pzl_pack_set_colour_turns(self.0, turns as i32))
    }

    /// What [`Pack::set_colour_turns`] set.
    pub fn colour_turns(&self) -> ColourTurns {
        ColourTurns::from_raw(unsafe { sys::pzl_pack_colour_turns(self.0) })
    }

    /// Names the problem.
    pub fn set_name(&mut self, name: &str) -> Result<()> {
        let name = c_string(name)?;
        call!(pzl_pack_set_name(self.0, name.as_ptr()))
    }

    /// Puts one copy of a piece in place, where every solution then has it.
    pub fn add_placed(&mut self, piece: usize, cells: &[Cell]) -> Result<()> {
        call!(pzl_pack_add_placed(self.0, piece, cells.as_ptr().cast(), cells.len()))
    }

    /// Takes out the placed piece that covers a cell.
    pub fn remove_placed(&mut self, cell: Cell) -> Result<()> {
        call!(pzl_pack_remove_placed(self.0, cell.as_ptr()))
    }

    /// Takes all placed pieces out again.
    pub fn clear_placed(&mut self) {
        unsafe { sys::pzl_pack_clear_placed(self.0) }
    }

    /// The problem's name, which may be empty.
    pub fn name(&self) -> &str {
        unsafe { ffi::name(sys::pzl_pack_name(self.0)) }.unwrap_or_default()
    }

    /// The target's cells.
    pub fn target(&self) -> &[Cell] {
        lent!(Cell, pzl_pack_target(self.0))
    }

    /// For each cell of the target, whether it may stay empty.
    pub fn optional(&self) -> impl Iterator<Item = bool> + '_ {
        lent!(i32, pzl_pack_target_optional(self.0)).iter().map(|&flag| flag != 0)
    }

    /// For each cell of the target, its colour or 0.
    pub fn colours(&self) -> &[i32] {
        lent!(i32, pzl_pack_target_colours(self.0))
    }

    /// The placed pieces, as [`Packing::cover`] gives them.
    pub fn placed(&self) -> impl Iterator<Item = Option<(usize, usize)>> + '_ {
        solution::cover(lent!(i32, pzl_pack_placed(self.0)))
    }

    /// The cap on optional cells that stay empty.
    pub fn max_holes(&self) -> Option<usize> {
        let most = unsafe { sys::pzl_pack_max_holes(self.0) };
        (most < sys::PZL_PACK_MAX_CELLS).then_some(most)
    }

    /// Whether a cube of one colour may lie in a cell of another.
    pub fn colour_fits(&self, piece_colour: i32, cell_colour: i32) -> bool {
        unsafe { sys::pzl_pack_colour_fit(self.0, piece_colour, cell_colour) != 0 }
    }

    /// The number of the piece with this name.
    pub fn find_piece(&self, name: &str) -> Result<usize> {
        let name = c_string(name)?;
        output!(pzl_pack_find_piece(self.0, name.as_ptr()))
    }

    /// The piece with this number.
    pub fn piece(&self, piece: usize) -> Option<Piece<'_>> {
        (piece < self.pieces().len()).then(|| self.read_piece(piece))
    }

    /// The pieces, in the order of their numbers.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece<'_>> {
        (0..unsafe { sys::pzl_pack_piece_count(self.0) }).map(|piece| self.read_piece(piece))
    }

    fn read_piece(&self, piece: usize) -> Piece<'_> {
        let least = unsafe { sys::pzl_pack_piece_min_copies(self.0, piece) };
        let most = unsafe { sys::pzl_pack_piece_max_copies(self.0, piece) };
        Piece {
            name: unsafe { ffi::name(sys::pzl_pack_piece_name(self.0, piece)) }.unwrap_or_default(),
            cells: lent!(Cell, pzl_pack_piece_cells(self.0, piece)),
            colours: lent!(i32, pzl_pack_piece_colours(self.0, piece)),
            copies: least..=most,
            freedom: Freedom::from_raw(unsafe { sys::pzl_pack_piece_freedom(self.0, piece) }),
            weight: unsafe { sys::pzl_pack_piece_weight(self.0, piece) },
        }
    }

    /// Finds any one solution.
    pub fn solve(&self) -> Result<Option<Packing>> {
        self.search()?.set_goal(Goal::One)?.next_solution()
    }

    /// Makes a search for the ways to fill the target.
    pub fn search(&self) -> Result<Search<kind::Packing>> {
        output!(pzl_pack_search(self.0)).map(Search::from_raw)
    }

    /// Writes one piece as a solid, or with `None` the whole set side by side.
    pub fn write_stl(&self, piece: Option<usize>, stl: Stl, mut out: impl io::Write) -> Result<()> {
        let piece = piece.unwrap_or(sys::PZL_STL_ALL_PIECES);
        write_to!(&mut out, pzl_pack_write_stl(self.0, piece, stl.size, stl.clearance))
    }

    /// Writes the problem and any of its solutions as one BurrTools file, with their moves if
    /// they have any.
    pub fn write_xmpuzzle(&self, solutions: &[Packing], mut out: impl io::Write) -> Result<()> {
        if solutions.iter().any(Packing::was_tested) {
            return self.write_with_moves(solutions, out);
        }
        let values: Vec<i32> = solutions.iter().flat_map(Packing::values).copied().collect();
        write_to!(&mut out, pzl_pack_write_xmpuzzle(self.0, values.as_ptr(), values.len()))
    }
}
