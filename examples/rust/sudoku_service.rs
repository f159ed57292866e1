//! A Sudoku service. Each line of standard input is a request, and each answer is one line that
//! begins with the request's number, as workers finish in any order.
//!
//!     solve PUZZLE | unique PUZZLE | hint PUZZLE | generate COUNT [SEED] | check FILE
//!
//! Every request has a time limit. `check` reads any file that the service can.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::sync::{mpsc, Mutex};
use std::time::{Duration, Instant};

use pzl::{Content, Goal, Latin, LatinBatch, LatinReader, LatinStyle, Search};

type Answer<T = String> = Result<T, Box<dyn Error>>;

const WORKERS: usize = 4;
const TIME_LIMIT: Duration = Duration::from_secs(5);
const CHUNK: usize = 512;
const VERDICTS: [&str; 3] = ["none", "one", "many"];

/// A grid brings only its givens, so the boxes are added here.
fn sudoku(text: &str) -> Answer<Latin> {
    let mut puzzle = Latin::from_text_as(text, Content::Givens)?;
    puzzle.add_boxes(3, 3)?;
    puzzle.set_origin(1)?;
    Ok(puzzle)
}

fn limited<K>(mut search: Search<K>, goal: Goal, time: Duration) -> Answer<Search<K>> {
    search.set_goal(goal)?.set_time_limit(Some(time))?;
    Ok(search)
}

fn on_one_line(puzzle: &Latin, values: &[i32]) -> String {
    let names: Vec<_> = puzzle.symbol_names().collect();
    values.iter().map(|&value| usize::try_from(value).map_or(".", |symbol| names[symbol])).collect()
}

fn solve(puzzle: &Latin, time: Duration) -> Answer {
    Ok(match limited(puzzle.search()?, Goal::One, time)?.next_solution()? {
        Some(solution) => on_one_line(puzzle, solution.values()),
        None => puzzle.diagnose()?.map_or("none".into(), |cause| format!("none: {cause}")),
    })
}

fn hint(puzzle: &Latin, time: Duration) -> Answer {
    let hint = limited(puzzle.search_hint()?, Goal::One, time)?.next_solution()?;
    Ok(hint.ok_or("there is no hint")?.to_string().trim_end().replace('\n', " "))
}

fn generate(arguments: &str, time: Duration) -> Answer {
    let (count, seed) = arguments.split_once(' ').unwrap_or((arguments, "0"));
    let count = count.parse().map_err(|_| format!("'{count}' is no count"))?;
    let seed = seed.parse().map_err(|_| format!("'{seed}' is no seed"))?;
    let mut batch = LatinBatch::new(&Latin::from_catalog("sudoku")?)?;
    batch.set_seed(seed)?.set_time_limit(Some(time))?;
    let puzzles = batch.generate(LatinStyle::SYMMETRIC, 0, count)?;
    Ok(puzzles.iter().map(|new| on_one_line(new, new.givens())).collect::<Vec<_>>().join(" "))
}

/// Tallies the puzzles of a file by their solutions, a chunk at a time. A bad one ends the check.
fn check(file: impl Read, time: Duration) -> Answer {
    let start = Instant::now();
    let mut batch = LatinBatch::new(&Latin::from_catalog("sudoku")?)?;
    batch.set_goal(Goal::Unique)?;
    let mut reader = LatinReader::new(file, Content::Givens)?.peekable();
    let mut tally = [0; 3];
    while reader.peek().is_some() {
        let puzzles = reader.by_ref().take(CHUNK).collect::<pzl::Result<Vec<_>>>()?;
        if let Some(index) = puzzles.iter().position(|puzzle| puzzle.order() != 9) {
            let number = tally.iter().sum::<usize>() + index + 1;
            return Err(format!("puzzle {number} is not 9 by 9").into());
        }
        batch.set_time_limit(Some(time.saturating_sub(start.elapsed())))?;
        for answer in batch.solve(puzzles)? {
            tally[answer.solutions as usize] += 1;
        }
    }
    Ok(format!("none {}, one {}, many {}", tally[0], tally[1], tally[2]))
}

fn answer(request: &str, time: Duration) -> Answer {
    let (verb, rest) = request.trim().split_once(' ').unwrap_or((request.trim(), ""));
    match verb {
        "solve" => solve(&sudoku(rest)?, time),
        "unique" => {
            let count = limited(sudoku(rest)?.search()?, Goal::Unique, time)?.count()?;
            Ok(VERDICTS[count as usize].into())
        }
        "hint" => hint(&sudoku(rest)?, time),
        "generate" => generate(rest, time),
        "check" => check(File::open(rest).map_err(|cause| format!("{rest}: {cause}"))?, time),
        _ => Err(format!("'{verb}' is not solve, unique, hint, generate or check").into()),
    }
}

fn main() -> io::Result<()> {
    let (sender, receiver) = mpsc::sync_channel::<(usize, Vec<u8>)>(WORKERS);
    let receiver = Mutex::new(receiver);
    let next_request = || receiver.lock().ok()?.recv().ok();
    std::thread::scope(|scope| {
        for _ in 0..WORKERS {
            scope.spawn(|| {
                while let Some((number, request)) = next_request() {
                    match answer(&String::from_utf8_lossy(&request), TIME_LIMIT) {
                        Ok(text) => println!("{number} {text}"),
                        Err(cause) => println!("{number} error: {cause}"),
                    }
                }
            });
        }
        let sender = sender; // The workers end once this is dropped.
        for (number, line) in (1..).zip(io::BufRead::split(io::stdin().lock(), b'\n')) {
            sender.send((number, line?)).expect("the receiver outlives the scope");
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const AMPLE: Duration = Duration::from_secs(3600);

    fn ask(request: &str) -> String {
        answer(request, AMPLE).unwrap_or_else(|cause| format!("error: {cause}"))
    }

    #[test]
    fn a_new_puzzle_is_unique_and_its_marks_count() -> Answer<()> {
        let puzzle = ask("generate 1 7");
        assert_eq!(ask(&format!("unique {puzzle}")), "one");
        let solution = ask(&format!("solve {puzzle}"));
        assert!(ask(&format!("hint .{}", &solution[1..])).starts_with("(1,1) must hold"));

        // Each cell allows its own digit or the next, so the solution can be shifted by one.
        let marks = solution.bytes().flat_map(|own| {
            let next = b'1' + (own - b'0') % 9;
            (b'1'..=b'9').map(move |digit| if digit == own || digit == next { digit } else { b'.' })
        });
        let marks = String::from_utf8(marks.collect())?;
        let clash = format!("12.......12.......12.......{}", &marks[27..]);
        let file = format!("{puzzle}\n{marks}\n{clash}\n{puzzle}\n");
        assert_eq!(check(file.as_bytes(), AMPLE)?, "none 1, one 2, many 1");
        Ok(())
    }

    #[test]
    fn failures_name_their_cause() {
        assert!(ask(&format!("solve 55{}", ".".repeat(79))).contains("twice in row 1"));
        assert!(ask("solve 123").contains("1 row of 3 cells"));
        assert!(ask("generate 999999999999999999").contains("no memory"));
        assert!(ask("check .").starts_with("error"));
        assert!(answer("generate 1", Duration::ZERO)
            .unwrap_err()
            .to_string()
            .contains("time limit"));
    }
}
