//! Folding a chain of cubes: `snake.h`.

use std::ops::ControlFlow;
use std::os::raw::c_void;
use std::ptr;

use crate::callback::{self, invoke, lend};
use crate::{kind, sys, Cell, Folding, Goal, Outcome, Result, Search};

handle! {
    /// A chain and its target, which is the smallest cube that holds it until another is set.
    Snake(pzl_snake), pzl_snake_free
}
cloneable!(Snake, pzl_snake_copy);
problem!(
    Snake,
    pzl_snake_catalog_name,
    pzl_snake_from_catalog,
    pzl_snake_diagnose,
    pzl_snake_write
);

c_enum! {
    /// How the chain passes through one cube.
    Joint {
        /// Out through the opposite face.
        Straight = PZL_SNAKE_JOINT_STRAIGHT,
        /// Out at a right angle.
        Corner = PZL_SNAKE_JOINT_CORNER,
        /// Either way.
        Free = PZL_SNAKE_JOINT_FREE,
    }
}

c_enum! {
    /// A way to write a chain.
    Notation {
        /// For reading: whichever suits the target's volume.
        Auto = PZL_SNAKE_NOTATION_AUTO,
        /// A letter per cube: `ESCCSE`.
        Letters = PZL_SNAKE_NOTATION_LETTERS,
        /// A digit per cube: `001100`.
        Bits = PZL_SNAKE_NOTATION_BITS,
        /// Steps per run: `2-1-2`.
        Steps = PZL_SNAKE_NOTATION_STEPS,
        /// Cubes per run, a corner in both of its runs: `3-2-3`.
        Shared = PZL_SNAKE_NOTATION_SHARED,
        /// Cubes per run, a corner in the run it ends: `3-1-2`.
        Once = PZL_SNAKE_NOTATION_ONCE,
    }
}

c_enum! {
    /// What happened at one point of a trace.
    Event {
        /// The first cube was put down.
        Start = PZL_SNAKE_EVENT_START,
        /// One of the given first runs was laid.
        Given = PZL_SNAKE_EVENT_GIVEN,
        /// A turn was taken.
        Taken = PZL_SNAKE_EVENT_TAKEN,
        /// The run leaves the target or meets the chain.
        Blocked = PZL_SNAKE_EVENT_BLOCKED,
        /// The run leaves a cell that can no longer be filled.
        Pruned = PZL_SNAKE_EVENT_PRUNED,
        /// The run completes a folding.
        Folded = PZL_SNAKE_EVENT_FOLDED,
    }
}

/// The way that a run points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(i32)]
pub enum Direction {
    /// Right.
    PlusX = sys::PZL_SNAKE_PLUS_X,
    /// Left.
    MinusX = sys::PZL_SNAKE_MINUS_X,
    /// Front.
    PlusY = sys::PZL_SNAKE_PLUS_Y,
    /// Back.
    MinusY = sys::PZL_SNAKE_MINUS_Y,
    /// Down.
    PlusZ = sys::PZL_SNAKE_PLUS_Z,
    /// Up.
    MinusZ = sys::PZL_SNAKE_MINUS_Z,
}

impl Direction {
    pub(crate) fn from_raw(raw: i32) -> Option<Self> {
        use Direction::*;
        [PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ].into_iter().find(|&way| way as i32 == raw)
    }
}

c_flags! {
    /// Flags, combined with `|`, that change what counts as a folding.
    Rules(pzl_snake_rules) {
        /// An open chain fills its target.
        NONE = 0,
        /// The last cube is joined to the first.
        CLOSED = sys::PZL_SNAKE_CLOSED,
        /// Cells of the target may stay empty.
        FIT = sys::PZL_SNAKE_FIT,
    }
}

/// One point of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What happened.
    pub event: Event,
    /// The number of the run, from 1; 0 at the start.
    pub depth: usize,
    /// The way that the run points; `None` at the start.
    pub direction: Option<Direction>,
    /// The cube that the run starts from.
    pub cell: Cell,
}

unsafe extern "C" fn on_turn(
    user: *mut c_void,
    event: i32,
    depth: usize,
    direction: i32,
    cell: *const i32,
) -> i32 {
    let (event, direction) = (Event::from_raw(event), Direction::from_raw(direction));
    invoke(user, Turn { event, depth, direction, cell: *cell.cast::<Cell>() })
}

impl Snake {
    /// Makes a snake with a joint for each cube. With none, it is free and as long as its target.
    pub fn from_joints(joints: &[Joint]) -> Result<Self> {
        output!(pzl_snake_new(joints.as_ptr().cast(), joints.len())).map(Self)
    }

    /// Reads a bare chain in any notation, or the library's own format.
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self> {
        let text = text.as_ref();
        output!(pzl_snake_from_text(text.as_ptr().cast(), text.len())).map(Self)
    }

    /// Reads text into the snake. What the text does not state stays.
    pub fn read_text(&mut self, text: impl AsRef<[u8]>, notation: Notation) -> Result<()> {
        let text = text.as_ref();
        call!(pzl_snake_read_text(self.0, text.as_ptr().cast(), text.len(), notation as i32))
    }

    /// Makes the target a box.
    pub fn set_box(&mut self, x: i32, y: i32, z: i32) -> Result<()> {
        call!(pzl_snake_set_box(self.0, x, y, z))
    }

    /// Makes the target any shape.
    pub fn set_target(&mut self, cells: &[Cell]) -> Result<()> {
        call!(pzl_snake_set_target(self.0, cells.as_ptr().cast(), cells.len()))
    }

    /// Says whether the chain is a loop, and whether it must fill its target.
    pub fn set_rules(&mut self, rules: Rules) -> Result<()> {
        call!(pzl_snake_set_rules(self.0, rules.0))
    }

    /// Fixes where the first cube lies, or frees it.
    pub fn set_start(&mut self, cell: Option<Cell>) -> Result<()> {
        call!(pzl_snake_set_start(self.0, cell.as_ref().map_or(ptr::null(), |cell| cell.as_ptr())))
    }

    /// Fixes the way that the first runs point.
    pub fn set_first_runs(&mut self, directions: &[Direction]) -> Result<()> {
        call!(pzl_snake_set_first_runs(self.0, directions.as_ptr().cast(), directions.len()))
    }

    /// The joint of each cube.
    pub fn joints(&self) -> Vec<Joint> {
        lent!(i32, pzl_snake_joints(self.0)).iter().map(|&raw| Joint::from_raw(raw)).collect()
    }

    /// The target's cells, if one has been set.
    pub fn target(&self) -> &[Cell] {
        lent!(Cell, pzl_snake_target(self.0))
    }

    /// Whether the chain is a loop, and whether it must fill its target.
    pub fn rules(&self) -> Rules {
        Rules(unsafe { sys::pzl_snake_get_rules(self.0) })
    }

    /// Where the first cube must lie, if that is fixed.
    pub fn start(&self) -> Option<Cell> {
        unsafe { sys::pzl_snake_start(self.0).cast::<Cell>().as_ref() }.copied()
    }

    /// The way that the first runs must point.
    pub fn first_runs(&self) -> Vec<Direction> {
        let runs = lent!(i32, pzl_snake_first_runs(self.0));
        runs.iter().filter_map(|&raw| Direction::from_raw(raw)).collect()
    }

    /// The chain alone, as text.
    pub fn chain(&self, notation: Notation) -> Result<String> {
        callback::text(|out| write_to!(out, pzl_snake_write_chain(self.0, notation as i32)))
    }

    /// Chains that fold and are one slip of typing from this one: their letters, and the change.
    /// A `text` is also tried in every notation, even one that is refused as a chain.
    pub fn suggestions(&self, text: Option<&str>) -> Result<Vec<(String, String)>> {
        let (start, length) = text.map_or((std::ptr::null(), 0), |t| (t.as_ptr().cast(), t.len()));
        let lines = callback::text(|out| write_to!(out, pzl_snake_suggest(self.0, start, length)))?;
        let pairs = lines.lines().filter_map(|line| line.split_once('\t'));
        Ok(pairs.map(|(chain, change)| (chain.to_owned(), change.to_owned())).collect())
    }

    /// Finds any one folding.
    pub fn solve(&self) -> Result<Option<Folding>> {
        self.search()?.set_goal(Goal::One)?.next_solution()
    }

    /// Makes a search for the foldings.
    pub fn search(&self) -> Result<Search<kind::Folding>> {
        output!(pzl_snake_search(self.0)).map(Search::from_raw)
    }

    /// Makes a search for every chain that folds, among those made by deciding each free joint.
    pub fn search_census(&self) -> Result<Search<kind::CensusEntry>> {
        output!(pzl_snake_search_census(self.0)).map(Search::from_raw)
    }

    /// Walks the whole search tree turn by turn, with or without a search's pruning.
    pub fn trace(
        &self,
        prune: bool,
        visit: impl FnMut(Turn) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        lend(visit, |user| status!(pzl_snake_trace(self.0, prune.into(), Some(on_turn), user)))
            .map(Outcome::from_raw)
    }
}
