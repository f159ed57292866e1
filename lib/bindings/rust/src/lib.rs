//! Solves, counts and explains puzzles with libpuzzle: [`Latin`] squares, [`Pack`]ings, [`Snake`]s,
//! the 2x2x2 [`Cube`] and your own exact [`Cover`]. Each makes a [`Search`], which enumerates and
//! counts.
//!
//! ```
//! let mut search = pzl::Pack::from_catalog("soma")?.search()?;
//! assert_eq!(search.set_symmetry(pzl::Symmetry::Full)?.count()?, 240);
//! # Ok::<(), pzl::Error>(())
//! ```
//!
//! The C headers give the details of each call, and [`sys`] holds their limits.
#![warn(missing_docs)]

#[macro_use]
mod ffi;

mod analysis;
mod callback;
mod cover;
mod cube;
mod cube_graph;
mod design;
pub mod disassembly;
mod error;
mod hints;
mod latin;
mod latin_batch;
mod options;
mod pack;
mod search;
mod snake;
mod solution;
mod squares;
#[rustfmt::skip] // generated
pub mod sys;
mod workshop;

pub use analysis::{Analysis, Position, Shape};
pub use cover::Cover;
pub use cube::{Cube, CubeLayout, CubeNotation, Metric, Move, Scan};
pub use cube_graph::{CubeColour, CubeGoal, CubeGraph, Edge};
pub use design::Aim;
pub use disassembly::Disassembly;
pub use error::{Error, ErrorKind, Result};
pub use hints::{HintStep, Technique, Unit};
pub use latin::{BrokenRule, Content, Latin, Note, NoteKind, Special};
pub use latin_batch::{LatinAnswer, LatinBatch, LatinReader, LatinStyle};
pub use options::{Estimate, Goal, Kernel, Limit, Statistics, Symmetry};
pub use pack::{ColourTurns, Freedom, Grid, Pack, Piece, PieceSet, Stl};
pub use search::{CancelHandle, Outcome, Search, Solutions, Step};
pub use snake::{Direction, Event, Joint, Notation, Rules, Snake, Turn};
pub use solution::{
    kind, CanonicalForm, CensusEntry, Design, Family, Folding, Hint, Packing, Pair, Path,
    Selection, Solution, Square, Subset, Transversal,
};
pub use squares::Equivalence;
pub use workshop::Style;

/// The x, y and z of a cell.
pub type Cell = [i32; 3];

c_enum! {
    /// What a writer produces. One that does not suit the object is [`ErrorKind::Unsupported`].
    Format {
        /// Plain text for people. A problem's text can be read back.
        Text = PZL_FORMAT_TEXT,
        /// The same with colours for a terminal.
        Ansi = PZL_FORMAT_ANSI,
        /// One JSON object on one line.
        Json = PZL_FORMAT_JSON,
        /// A picture.
        Svg = PZL_FORMAT_SVG,
        /// Solids for printing.
        Stl = PZL_FORMAT_STL,
        /// A BurrTools file.
        Xmpuzzle = PZL_FORMAT_XMPUZZLE,
        /// A formula for a SAT solver.
        Dimacs = PZL_FORMAT_DIMACS,
        /// A graph for Graphviz.
        Dot = PZL_FORMAT_DOT,
        /// A graph as one edge a line.
        Edges = PZL_FORMAT_EDGES,
        /// An animated scene.
        Gltf = PZL_FORMAT_GLTF,
        /// An exact-cover problem in Knuth's format.
        Dlx = PZL_FORMAT_DLX,
    }
}

c_enum! {
    /// A part of the library that a build or a CPU may lack.
    Feature {
        /// Reading BurrTools files.
        Expat = PZL_FEATURE_EXPAT,
        /// Reading gzipped files.
        Zlib = PZL_FEATURE_ZLIB,
        /// Clause learning, for finding one solution.
        Cadical = PZL_FEATURE_CADICAL,
        /// The AVX2 kernels.
        Avx2 = PZL_FEATURE_AVX2,
        /// The AVX-512 kernels.
        Avx512 = PZL_FEATURE_AVX512,
    }
}

/// The major, minor and patch release of the running library.
pub fn version() -> (u32, u32, u32) {
    let number = unsafe { sys::pzl_version() } as u32;
    (number / 10000, number / 100 % 100, number % 100)
}

/// Whether a feature can be used.
pub fn has_feature(feature: Feature) -> bool {
    unsafe { sys::pzl_has_feature(feature as i32) != 0 }
}

/// How many threads "one a core" means, within a container's CPU quota.
pub fn core_count() -> usize {
    unsafe { sys::pzl_core_count() as usize }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Manual;
