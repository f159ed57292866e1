//! The cube's state graph: `cube_graph.h`.

use std::io;
use std::ops::ControlFlow;
use std::os::raw::c_void;

use crate::callback::{invoke, lend};
use crate::ffi::narrow;
use crate::{kind, sys, Cube, Format, Metric, Move, Outcome, Path, Result, Search, Solution};

handle! {
    /// The distance of every state from a goal. Clones share their tables.
    CubeGraph(pzl_cube_graph), pzl_cube_graph_free
}
cloneable!(CubeGraph, pzl_cube_graph_copy);

/// What is to be reached: the places that must look as they do on a solved cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CubeGoal(sys::pzl_cube_goal);

impl CubeGoal {
    /// Every sticker.
    pub const SOLVED: Self = Self(sys::PZL_CUBE_GOAL_SOLVED);
    /// Any one face.
    pub const FACE: Self = Self(sys::PZL_CUBE_GOAL_FACE);
    /// Any one layer.
    pub const LAYER: Self = Self(sys::PZL_CUBE_GOAL_LAYER);

    /// The places whose bits are set.
    pub const fn from_mask(mask: u32) -> Self {
        Self(mask as i32)
    }

    /// The same goal, on any side of the cube.
    pub const fn anywhere(self) -> Self {
        Self(self.0 | sys::PZL_CUBE_GOAL_ANYWHERE)
    }

    /// The same face or layer, in one colour. A path's text then names it.
    pub const fn in_colour(self, colour: CubeColour) -> Self {
        Self(self.0 & !sys::PZL_CUBE_GOAL_ANY_COLOUR | colour as i32)
    }

    /// The same goal, with a turn of U before and after a path free.
    pub const fn with_free_auf(self) -> Self {
        Self(self.0 | sys::PZL_CUBE_GOAL_FREE_AUF)
    }
}

c_enum! {
    /// The colour of a face.
    CubeColour {
        /// That of U on the solved cube.
        White = PZL_CUBE_GOAL_WHITE,
        /// That of R.
        Red = PZL_CUBE_GOAL_RED,
        /// That of F.
        Green = PZL_CUBE_GOAL_GREEN,
        /// That of D.
        Yellow = PZL_CUBE_GOAL_YELLOW,
        /// That of L.
        Orange = PZL_CUBE_GOAL_ORANGE,
        /// That of B.
        Blue = PZL_CUBE_GOAL_BLUE,
        /// In a goal: whichever is nearest.
        Any = PZL_CUBE_GOAL_ANY_COLOUR,
    }
}

impl Path {
    /// The face or layer that it makes, if the goal is one: the clockwise turn of its side, and
    /// its colour.
    pub fn face(&self) -> Option<(Move, CubeColour)> {
        let mut side = 0;
        let colour: i32 = output!(pzl_solution_cube_face(self.0, &mut side)).ok()?;
        Some((Move(3 * side), CubeColour::from_raw((colour + 1) * sys::PZL_CUBE_GOAL_WHITE)))
    }
}

/// One edge of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    /// The smaller vertex.
    pub from: Cube,
    /// The move that leads from it to the other.
    pub turn: Move,
    /// The larger vertex.
    pub to: Cube,
}

unsafe extern "C" fn on_state(user: *mut c_void, vertex: i32) -> i32 {
    invoke(user, Cube(vertex))
}

unsafe extern "C" fn on_edge(user: *mut c_void, from: i32, turn: i32, to: i32) -> i32 {
    invoke(user, Edge { from: Cube(from), turn: Move(turn), to: Cube(to) })
}

fn bound(distance: Option<usize>) -> Result<i32> {
    distance.map_or(Ok(sys::PZL_CUBE_UNBOUNDED), narrow)
}

impl CubeGraph {
    /// Builds the graph of all face turns, with the solved cube as its goal.
    pub fn new(metric: Metric) -> Result<Self> {
        Self::with_goal(metric, &[], CubeGoal::SOLVED)
    }

    /// Builds a graph for some moves and any goal. No moves stand for all.
    pub fn with_goal(metric: Metric, moves: &[Move], goal: CubeGoal) -> Result<Self> {
        output!(pzl_cube_graph_new(metric as i32, moves.as_ptr().cast(), moves.len(), goal.0))
            .map(Self)
    }

    /// As [`CubeGraph::with_goal`], but fails with [`Cancelled`](crate::ErrorKind::Cancelled) once
    /// the closure, which is asked often, returns true.
    pub fn with_goal_cancellable(
        metric: Metric,
        moves: &[Move],
        goal: CubeGoal,
        cancelled: impl FnMut() -> bool,
    ) -> Result<Self> {
        let (metric, first, count) = (metric as i32, moves.as_ptr().cast(), moves.len());
        crate::callback::cancellable(cancelled, |cancel, user| {
            output!(pzl_cube_graph_new_cancellable(metric, first, count, goal.0, cancel, user))
        })
        .map(Self)
    }

    /// The moves that are the graph's edges.
    pub fn moves(&self) -> &[Move] {
        lent!(Move, pzl_cube_graph_moves(self.0))
    }

    /// How many states lie at each distance from the goal.
    pub fn depths(&self) -> &[u32] {
        lent!(u32, pzl_cube_graph_depths(self.0))
    }

    /// The greatest distance.
    pub fn diameter(&self) -> usize {
        self.depths().len() - 1
    }

    /// The length of a cube's shortest solution.
    pub fn distance(&self, cube: Cube) -> Result<usize> {
        output!(pzl_cube_graph_distance(self.0, cube.0)).map(|distance| distance as usize)
    }

    /// Each of the graph's moves, and what it makes of a cube.
    pub fn neighbours(&self, cube: Cube) -> Result<Vec<(Move, Cube)>> {
        let mut cubes = [Cube::SOLVED; sys::PZL_CUBE_FACE_TURNS as usize];
        let count = output!(pzl_cube_graph_neighbours(self.0, cube.0, cubes.as_mut_ptr().cast()))?;
        Ok(self.moves().iter().copied().zip(cubes).take(count).collect())
    }

    /// Finds a shortest solution.
    pub fn solve(&self, cube: Cube) -> Result<Path> {
        self.solve_to(cube, Cube::SOLVED, None)
    }

    /// Finds a path between two cubes, of an exact length or the shortest.
    pub fn solve_to(&self, from: Cube, to: Cube, length: Option<usize>) -> Result<Path> {
        let length = length.map_or(Ok(sys::PZL_CUBE_SHORTEST), narrow)?;
        output!(pzl_cube_graph_solve(self.0, from.0, to.0, length)).map(Solution::from_raw)
    }

    /// Finds a shortest solution for each cube that has one. 0 threads is one a core.
    pub fn solve_batch(&self, cubes: &[Cube], threads: usize) -> Result<Vec<Option<Vec<Move>>>> {
        let (threads, stride) = (narrow(threads)?, self.diameter() + 2); // with free turns
        let mut moves = vec![Move::U; cubes.len().saturating_mul(stride)];
        let mut counts = vec![0; cubes.len()];
        call!(pzl_cube_graph_solve_batch(
            self.0,
            cubes.as_ptr().cast(),
            cubes.len(),
            threads,
            moves.as_mut_ptr().cast(),
            stride,
            counts.as_mut_ptr()
        ))?;
        let rows = moves.chunks(stride).zip(counts);
        Ok(rows.map(|(row, count)| Some(row[..count.try_into().ok()?].to_vec())).collect())
    }

    /// Makes a search for all shortest paths, and those up to an extra length.
    pub fn search(&self, from: Cube, to: Cube) -> Result<Search<kind::Path>> {
        output!(pzl_cube_graph_search(self.0, from.0, to.0)).map(Search::from_raw)
    }

    /// Draws states uniformly from a range of distances, and advances the seed.
    pub fn random(
        &self,
        count: usize,
        least: usize,
        most: Option<usize>,
        seed: &mut u64,
    ) -> Result<Vec<Cube>> {
        let (least, most) = (narrow(least)?, bound(most)?);
        let mut cubes = vec![Cube::SOLVED; count];
        call!(pzl_cube_graph_random(self.0, least, most, seed, cubes.as_mut_ptr().cast(), count))?;
        Ok(cubes)
    }

    /// Draws a scramble as competitions do, and advances the seed.
    pub fn scramble(&self, seed: &mut u64) -> Result<Path> {
        output!(pzl_cube_graph_scramble(self.0, seed)).map(Solution::from_raw)
    }

    /// Hands each state at one distance to a closure, in rising order.
    pub fn each_state(
        &self,
        distance: usize,
        visit: impl FnMut(Cube) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        let distance = narrow(distance)?;
        lend(visit, |user| {
            status!(pzl_cube_graph_each_state(self.0, distance, Some(on_state), user))
        })
        .map(Outcome::from_raw)
    }

    /// Hands each edge within a radius of a cube, or of the whole graph, to a closure.
    pub fn each_edge(
        &self,
        centre: Cube,
        radius: Option<usize>,
        visit: impl FnMut(Edge) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        let radius = bound(radius)?;
        lend(visit, |user| {
            status!(pzl_cube_graph_each_edge(self.0, centre.0, radius, Some(on_edge), user))
        })
        .map(Outcome::from_raw)
    }

    /// Writes those edges as [`Format::Dot`] or [`Format::Edges`].
    pub fn write_edges(
        &self,
        centre: Cube,
        radius: Option<usize>,
        format: Format,
        mut out: impl io::Write,
    ) -> Result<()> {
        let radius = bound(radius)?;
        write_to!(&mut out, pzl_cube_graph_write_edges(self.0, centre.0, radius, format as i32))
    }

    writers!(pzl_cube_graph_write_depths);
}
