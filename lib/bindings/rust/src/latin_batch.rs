//! Latin squares and Sudokus in bulk: `latin_batch.h`.

use std::borrow::Borrow;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::os::raw::c_void;
use std::ptr;
use std::time::{Duration, Instant};

use crate::ffi::narrow;
use crate::{callback, sys, Content, Error, ErrorKind, Goal, Kernel, Latin, Result, Symmetry};

handle! {
    RawBatch(pzl_latin_batch), pzl_latin_batch_free
}
handle! {
    RawReader(pzl_latin_reader), pzl_latin_reader_free
}

/// One set of rules for many puzzles. Threads may share one, to solve and generate side by side.
///
/// ```
/// use pzl::{Goal, Latin, LatinBatch, LatinStyle};
///
/// let mut batch = LatinBatch::new(&Latin::from_catalog("sudoku")?)?;
/// let puzzles = batch.generate(LatinStyle::SYMMETRIC, 0, 10)?;
/// let answers = batch.set_goal(Goal::Unique)?.solve(&puzzles)?;
/// assert!(answers.iter().all(|answer| answer.solutions == 1));
/// # Ok::<(), pzl::Error>(())
/// ```
#[derive(Debug)]
pub struct LatinBatch {
    raw: RawBatch,
    rules: Latin,
    time_limit: Option<Duration>,
}

/// What [`LatinBatch::solve`] finds for one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LatinAnswer {
    /// How many there are, up to the goal's 1 or 2. `u64::MAX` is that many or more.
    pub solutions: u64,
    /// One of them: its symbols in reading order.
    pub values: Option<Vec<i32>>,
}

c_flags! {
    /// Flags, combined with `|`, that say what generated puzzles are like.
    LatinStyle(pzl_latin_style) {
        /// Givens stand anywhere.
        NONE = 0,
        /// A half turn takes givens to givens.
        SYMMETRIC = sys::PZL_LATIN_SYMMETRIC,
        /// Hints alone solve each puzzle.
        BY_HINTS = sys::PZL_LATIN_BY_HINTS,
    }
}

unsafe extern "C" fn on_progress(user: *mut c_void, fraction: f64) -> i32 {
    callback::invoke::<f64>(user, fraction)
}

fn go_on(_fraction: f64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// A count may come from a stranger, so too large a one is an error, and does not abort.
fn with_room<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let too_many =
        |_| Error::new(ErrorKind::Memory, "there is no memory for so many puzzles".into());
    items.try_reserve_exact(count).map_err(too_many)?;
    Ok(items)
}

impl LatinBatch {
    /// Copies the rules. Any givens that they have belong to every puzzle.
    pub fn new(rules: &Latin) -> Result<Self> {
        let raw = output!(pzl_latin_batch_new(rules.0)).map(RawBatch)?;
        Ok(Self { raw, rules: rules.try_clone()?, time_limit: None })
    }

    fn set(&mut self, key: sys::pzl_key, value: i64) -> Result<&mut Self> {
        call!(pzl_latin_batch_set(self.raw.0, key, value))?;
        Ok(self)
    }

    /// How many solutions to look for. At first it is all.
    pub fn set_goal(&mut self, goal: Goal) -> Result<&mut Self> {
        self.set(sys::PZL_OPTION_GOAL, goal as i64)
    }

    /// Which solutions count as the same.
    pub fn set_symmetry(&mut self, symmetry: Symmetry) -> Result<&mut Self> {
        self.set(sys::PZL_OPTION_SYMMETRY, symmetry as i64)
    }

    /// 1 at first; 0 is one for each core.
    pub fn set_threads(&mut self, threads: usize) -> Result<&mut Self> {
        self.set(sys::PZL_OPTION_THREADS, narrow(threads)?)
    }

    /// The instruction set, which changes no result.
    pub fn set_kernel(&mut self, kernel: Kernel) -> Result<&mut Self> {
        self.set(sys::PZL_OPTION_KERNEL, kernel as i64)
    }

    /// Picks the series of generated puzzles, and random solutions under [`Goal::One`].
    pub fn set_seed(&mut self, seed: u64) -> Result<&mut Self> {
        self.set(sys::PZL_OPTION_SEED, seed as i64)
    }

    /// Limits the time of each call. One that takes longer is [`ErrorKind::LimitReached`].
    pub fn set_time_limit(&mut self, time: Option<Duration>) -> Result<&mut Self> {
        self.time_limit = time;
        Ok(self)
    }

    /// Makes a call whose last arguments are the progress callback and its pointer.
    fn run(
        &self,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
        call: impl FnOnce(*mut c_void) -> Result<sys::pzl_status>,
    ) -> Result<()> {
        let start = Instant::now();
        let mut is_late = false;
        let watch = |fraction| {
            is_late = matches!(self.time_limit, Some(limit) if start.elapsed() >= limit);
            if is_late {
                ControlFlow::Break(())
            } else {
                progress(fraction)
            }
        };
        match callback::lend(watch, call)? {
            sys::PZL_OK => Ok(()),
            _ if is_late => {
                Err(Error::new(ErrorKind::LimitReached, "the batch met its time limit".into()))
            }
            status => Err(Error::from_status(status)),
        }
    }

    /// Rules that only the puzzle has would be passed over, and give a wrong answer.
    fn misfit(&self, puzzle: &Latin) -> Option<String> {
        let (order, wanted) = (puzzle.order(), self.rules.order());
        if order != wanted {
            Some(format!("has order {order}, but the rules have order {wanted}"))
        } else if puzzle.layers().any(|layer| self.rules.layers().all(|ours| ours != layer)) {
            Some("has regions that the rules lack".into())
        } else if puzzle.specials().next().is_some() && puzzle.specials().ne(self.rules.specials())
        {
            Some("has other special pieces than the rules".into())
        } else {
            None
        }
    }

    /// The givens and allowed sets of all, as the library takes them. There may be no sets.
    fn gather(
        &self,
        puzzles: impl IntoIterator<Item = impl Borrow<Latin>>,
    ) -> Result<(Vec<i32>, Vec<u64>)> {
        let (mut givens, mut allowed) = (Vec::new(), Vec::new());
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            let puzzle = puzzle.borrow();
            if let Some(misfit) = self.misfit(puzzle) {
                return Err(Error::argument(format!("puzzle {index}, counted from 0, {misfit}")));
            }
            let sets = puzzle.allowed_sets();
            if !sets.is_empty() {
                allowed.resize(givens.len(), u64::MAX);
                allowed.extend_from_slice(sets);
            }
            givens.extend_from_slice(puzzle.givens());
        }
        if !allowed.is_empty() {
            allowed.resize(givens.len(), u64::MAX);
        }
        Ok((givens, allowed))
    }

    /// Answers each puzzle under the batch's rules. It may have pencil marks or other allowed
    /// symbols, but no regions that the rules lack. Pass some hundreds at a time.
    pub fn solve(
        &self,
        puzzles: impl IntoIterator<Item = impl Borrow<Latin>>,
    ) -> Result<Vec<LatinAnswer>> {
        self.solve_with_progress(puzzles, go_on)
    }

    /// The same, with a closure that hears the share done. A break is [`ErrorKind::Stopped`].
    pub fn solve_with_progress(
        &self,
        puzzles: impl IntoIterator<Item = impl Borrow<Latin>>,
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<LatinAnswer>> {
        let (givens, allowed) = self.gather(puzzles)?;
        let cells = self.rules.givens().len();
        let (mut counts, mut found) = (vec![0; givens.len() / cells], vec![0; givens.len()]);
        self.run(progress, |user| {
            status!(pzl_latin_batch_solve(
                self.raw.0,
                givens.as_ptr(),
                if allowed.is_empty() { ptr::null() } else { allowed.as_ptr() },
                counts.len(),
                counts.as_mut_ptr(),
                found.as_mut_ptr(),
                Some(on_progress),
                user
            ))
        })?;
        let answer = |(solutions, values): (u64, &[i32])| LatinAnswer {
            solutions,
            values: (solutions > 0).then(|| values.to_vec()),
        };
        Ok(counts.into_iter().zip(found.chunks(cells)).map(answer).collect())
    }

    /// Makes puzzles with one solution and no spare given, from place `first` of the seed's series.
    /// Each has the batch's rules.
    pub fn generate(&self, style: LatinStyle, first: u64, count: usize) -> Result<Vec<Latin>> {
        self.generate_with_progress(style, first, count, go_on)
    }

    /// The same, with a closure that hears the share done. A break is [`ErrorKind::Stopped`].
    pub fn generate_with_progress(
        &self,
        style: LatinStyle,
        first: u64,
        count: usize,
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<Latin>> {
        let cells = self.rules.givens().len();
        let mut puzzles = with_room(count)?;
        let mut givens: Vec<i32> = with_room(count.saturating_mul(cells))?;
        self.run(progress, |user| {
            status!(pzl_latin_batch_generate(
                self.raw.0,
                style.0,
                first,
                count,
                givens.as_mut_ptr(),
                Some(on_progress),
                user
            ))
        })?;
        // SAFETY: the call has filled them all. Room that a stopped call leaves is never touched.
        unsafe { givens.set_len(count * cells) };
        for symbols in givens.chunks(cells) {
            let mut puzzle = self.rules.try_clone()?;
            for (cell, &symbol) in symbols.iter().enumerate() {
                puzzle.set_given(cell, symbol)?;
            }
            puzzles.push(puzzle);
        }
        Ok(puzzles)
    }
}

/// An iterator over the puzzles in a file, with an error in the place of each bad one. A failure to
/// read is the last item, and is [`ErrorKind::System`].
#[derive(Debug)]
pub struct LatinReader<R> {
    raw: RawReader,
    source: Option<R>,
}

impl<R: Read> LatinReader<R> {
    /// Reads as it is iterated, in constant memory.
    pub fn new(source: R, content: Content) -> Result<Self> {
        let raw = output!(pzl_latin_reader_new(content as i32)).map(RawReader)?;
        Ok(Self { raw, source: Some(source) })
    }

    fn feed(&mut self, mut source: R) -> Result<()> {
        let mut piece = [0; 1 << 14];
        match source.read(&mut piece) {
            Ok(length) => {
                call!(pzl_latin_reader_feed(self.raw.0, piece[..length].as_ptr().cast(), length))?
            }
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => {
                let mut error =
                    Error::new(ErrorKind::System, format!("the text could not be read: {cause}"));
                error.source = Some(cause);
                return Err(error);
            }
        }
        self.source = Some(source);
        Ok(())
    }
}

impl<R: Read> Iterator for LatinReader<R> {
    type Item = Result<Latin>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut latin = ptr::null_mut();
            let fed = match status!(pzl_latin_reader_next(self.raw.0, &mut latin)) {
                Ok(sys::PZL_OK) => return Some(Ok(Latin(latin))),
                Ok(sys::PZL_BUDGET_SPENT) => {
                    let source = self.source.take()?;
                    self.feed(source)
                }
                Ok(_) => return None,
                Err(error) => Err(error),
            };
            if let Err(error) = fed {
                return Some(Err(error));
            }
        }
    }
}
