//! States and moves of the 2x2x2 cube, as small `Copy` values that are always valid: `cube.h`.

use std::str::FromStr;
use std::{fmt, ptr};

use crate::{ffi, sys, Error, Path, Result, Solution, Symmetry};

c_enum! {
    /// How lengths are measured.
    Metric {
        /// Any turn of a face counts 1.
        Half = PZL_CUBE_METRIC_HALF,
        /// A half turn counts 2.
        Quarter = PZL_CUBE_METRIC_QUARTER,
    }
}

/// A turn of a face or of the whole cube. It parses from, and displays as, a name such as `R'`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Move(pub(crate) sys::pzl_cube_move);

impl Move {
    /// The upper face, clockwise.
    pub const U: Self = Self(sys::PZL_CUBE_MOVE_U);
    /// The right face.
    pub const R: Self = Self(sys::PZL_CUBE_MOVE_R);
    /// The front face.
    pub const F: Self = Self(sys::PZL_CUBE_MOVE_F);
    /// The bottom face.
    pub const D: Self = Self(sys::PZL_CUBE_MOVE_D);
    /// The left face.
    pub const L: Self = Self(sys::PZL_CUBE_MOVE_L);
    /// The back face.
    pub const B: Self = Self(sys::PZL_CUBE_MOVE_B);
    /// The whole cube, as R turns.
    pub const X: Self = Self(sys::PZL_CUBE_MOVE_X);
    /// The whole cube, as U turns.
    pub const Y: Self = Self(sys::PZL_CUBE_MOVE_Y);
    /// The whole cube, as F turns.
    pub const Z: Self = Self(sys::PZL_CUBE_MOVE_Z);

    /// The half turn of the same face.
    pub const fn half(self) -> Self {
        Self(self.0 / 3 * 3 + 1)
    }

    /// The move that undoes this one.
    pub const fn inverse(self) -> Self {
        Self(self.0 / 3 * 3 + 2 - self.0 % 3)
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        unsafe { ffi::name(sys::pzl_cube_move_name(self.0)) }.unwrap_or_default()
    }

    /// Reads moves and expands their brackets, such as `(R U)3` and `[R, U]`.
    pub fn parse_all(text: &str) -> Result<Vec<Self>> {
        let parse = |moves: *mut Self, capacity: usize, count: &mut usize| {
            call!(pzl_cube_parse_moves(
                text.as_ptr().cast(),
                text.len(),
                moves.cast(),
                capacity,
                count
            ))
        };
        let mut count = 0;
        parse(ptr::null_mut(), 0, &mut count)?;
        let mut moves = vec![Self::U; count];
        parse(moves.as_mut_ptr(), moves.len(), &mut count).map(|()| moves)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Self::parse_all(text)?[..] {
            [only] => Ok(only),
            _ => Err(Error::argument(format!("{text:?} is not one move"))),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A cube as it is held. Its number is the same on every platform and in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Cube(pub(crate) sys::pzl_cube);

c_enum! {
    /// A way to write a cube.
    CubeNotation {
        /// The moves that make it.
        Moves = PZL_CUBE_NOTATION_MOVES,
        /// Its 24 stickers.
        Stickers = PZL_CUBE_NOTATION_STICKERS,
        /// Stickers that do not say which colour is which, as a goal with a colour needs.
        Symbols = PZL_CUBE_NOTATION_SYMBOLS,
    }
}

impl CubeNotation {
    /// What [`Cube::from_text`] takes a text for, even if it has a mistake.
    pub fn of(text: &str) -> Self {
        let (start, auto) = (text.as_ptr().cast(), sys::PZL_CUBE_NOTATION_AUTO);
        let (mut cube, mut found) = (0, 0);
        let _ = call!(pzl_cube_from_text(start, text.len(), auto, &mut cube, &mut found));
        Self::from_raw(found)
    }
}

c_enum! {
    /// How a text holds its cubes.
    CubeLayout {
        /// A cube on each line.
        Lines = PZL_CUBE_LAYOUT_LINES,
        /// A timer's export, whose blank lines are no cubes.
        Timer = PZL_CUBE_LAYOUT_TIMER,
        /// One cube's stickers on several lines.
        OneCube = PZL_CUBE_LAYOUT_ONE_CUBE,
        /// The same, with a mistake.
        FaultyCube = PZL_CUBE_LAYOUT_FAULTY_CUBE,
        /// The same, with more below it.
        CubeAndMore = PZL_CUBE_LAYOUT_CUBE_AND_MORE,
    }
}

impl CubeLayout {
    /// The layout of a text, and how many lines of heading it has.
    pub fn of(text: &str) -> (Self, usize) {
        let mut heading = 0;
        // SAFETY: both pointers are valid for the call, which keeps neither.
        let raw =
            unsafe { sys::pzl_cube_find_layout(text.as_ptr().cast(), text.len(), &mut heading) };
        (Self::from_raw(raw), heading)
    }
}

/// The cube that best explains measured colours.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan {
    /// The cube.
    pub cube: Cube,
    /// How much worse the next best cube fits, from 0 to 1.
    pub margin: f64,
}

impl Scan {
    /// Whether the margin calls for a second look.
    pub fn doubtful(&self) -> bool {
        self.margin < sys::PZL_CUBE_DOUBTFUL_MARGIN
    }
}

impl Cube {
    /// The solved cube, with U on top and F in front.
    pub const SOLVED: Self = Self(sys::PZL_CUBE_SOLVED);

    /// Reads moves or stickers, whichever the text holds.
    pub fn from_text(text: &str) -> Result<Self> {
        let mut cube = Self::SOLVED;
        let (start, auto) = (text.as_ptr().cast(), sys::PZL_CUBE_NOTATION_AUTO);
        output!(pzl_cube_from_text(start, text.len(), auto, &mut cube.0)).map(|_| cube)
    }

    /// The names that [`Cube::from_catalog`] takes.
    pub fn catalog() -> impl Iterator<Item = &'static str> {
        (0..).map_while(|index| unsafe { ffi::name(sys::pzl_cube_catalog_name(index)) })
    }

    /// A cube that has a name.
    pub fn from_catalog(name: &str) -> Result<Self> {
        let name = ffi::c_string(name)?;
        output!(pzl_cube_from_catalog(name.as_ptr())).map(Self)
    }

    /// Scrambles the solved cube.
    pub fn from_moves(text: &str) -> Result<Self> {
        output!(pzl_cube_from_moves(text.as_ptr().cast(), text.len())).map(Self)
    }

    /// Reads 24 stickers, by face in the order U R F D L B or laid out as a net.
    pub fn from_stickers(text: &str) -> Result<Self> {
        output!(pzl_cube_from_stickers(text.as_ptr().cast(), text.len())).map(Self)
    }

    /// Builds a cube from the corner and twist at URF, UFL, ULB, UBR, DFR, DLF, DBL and DRB.
    pub fn from_corners(corners: [i32; 8], twists: [i32; 8]) -> Result<Self> {
        output!(pzl_cube_from_corners(corners.as_ptr(), twists.as_ptr())).map(Self)
    }

    /// Finds the legal cube that best explains the red, green and blue of each sticker.
    pub fn from_colours(samples: &[[u8; 3]; 24]) -> Result<Scan> {
        let rgb = samples.map(|sample| sample.map(i32::from));
        let mut cube = Self::SOLVED;
        let margin = output!(pzl_cube_from_colours(rgb.as_ptr().cast(), &mut cube.0))?;
        Ok(Scan { cube, margin })
    }

    /// Whether it is solved, however it is held.
    pub fn is_solved(self) -> bool {
        unsafe { sys::pzl_cube_is_solved(self.0) != 0 }
    }

    /// The state, however it is held.
    pub fn vertex(self) -> u32 {
        (self.0 % sys::PZL_CUBE_VERTICES) as u32
    }

    /// How it is held, from 0 to 23.
    pub fn orientation(self) -> u32 {
        (self.0 / sys::PZL_CUBE_VERTICES) as u32
    }

    /// The stickers, as 24 of the letters URFDLB.
    pub fn stickers(self) -> String {
        let mut letters = [0u8; 25];
        call!(pzl_cube_to_stickers(self.0, letters.as_mut_ptr().cast())).expect(ALWAYS_VALID);
        String::from_utf8_lossy(&letters[..24]).into_owned()
    }

    /// The corners and twists, as [`from_corners`](Self::from_corners) takes them.
    pub fn to_corners(self) -> ([i32; 8], [i32; 8]) {
        let (mut corners, mut twists) = ([0; 8], [0; 8]);
        call!(pzl_cube_to_corners(self.0, corners.as_mut_ptr(), twists.as_mut_ptr()))
            .expect(ALWAYS_VALID);
        (corners, twists)
    }

    /// The cube after some moves.
    #[must_use]
    pub fn apply(self, moves: &[Move]) -> Self {
        Self(
            output!(pzl_cube_apply(self.0, moves.as_ptr().cast(), moves.len()))
                .expect(ALWAYS_VALID),
        )
    }

    /// What the moves that make `then` make of this cube.
    #[must_use]
    pub fn compose(self, then: Self) -> Self {
        Self(output!(pzl_cube_compose(self.0, then.0)).expect(ALWAYS_VALID))
    }

    /// The cube that composes with this one to the solved cube.
    #[must_use]
    pub fn invert(self) -> Self {
        Self(output!(pzl_cube_invert(self.0)).expect(ALWAYS_VALID))
    }

    /// The smallest vertex of this cube's class.
    pub fn reduce(self, symmetry: Symmetry) -> Result<Self> {
        output!(pzl_cube_reduce(self.0, symmetry as i32)).map(Self)
    }

    /// Finds a shortest solution, with no graph.
    pub fn solve(self, metric: Metric) -> Result<Path> {
        self.solve_to(Self::SOLVED, metric)
    }

    /// Finds a shortest path to another cube, in any orientation.
    pub fn solve_to(self, to: Self, metric: Metric) -> Result<Path> {
        output!(pzl_cube_solve(metric as i32, self.0, to.0)).map(Solution::from_raw)
    }

    writers!(pzl_cube_write);
}

const ALWAYS_VALID: &str = "cubes and moves are always valid";

impl From<Cube> for u32 {
    fn from(cube: Cube) -> Self {
        cube.0 as u32
    }
}

impl TryFrom<u32> for Cube {
    type Error = Error;

    fn try_from(number: u32) -> Result<Self> {
        if number < (sys::PZL_CUBE_VERTICES * sys::PZL_CUBE_ORIENTATIONS) as u32 {
            Ok(Self(number as i32))
        } else {
            Err(Error::argument(format!("no cube has the number {number}")))
        }
    }
}
