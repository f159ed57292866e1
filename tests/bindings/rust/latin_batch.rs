//! Many Latin puzzles at once.

use std::ops::ControlFlow;
use std::time::Duration;

use pzl::{
    Content, ErrorKind, Goal, Kernel, Latin, LatinBatch, LatinReader, LatinStyle, NoteKind, Result,
    Symmetry,
};

#[test]
fn generated_puzzles_have_one_solution() -> Result<()> {
    let mut rules = Latin::new(6)?;
    rules.add_boxes(2, 3)?;
    let mut batch = LatinBatch::new(&rules)?;
    let style = LatinStyle::SYMMETRIC | LatinStyle::BY_HINTS;
    let puzzles = batch.set_seed(3)?.generate(style, 0, 5)?;
    batch.set_threads(2)?.set_kernel(Kernel::Portable)?.set_goal(Goal::Unique)?;
    assert_eq!(batch.generate(style, 3, 2)?[1].givens(), puzzles[4].givens());
    for (puzzle, answer) in puzzles.iter().zip(batch.set_symmetry(Symmetry::None)?.solve(&puzzles)?)
    {
        assert_eq!(answer.solutions, 1);
        assert_eq!(answer.values, puzzle.solve()?.map(|solution| solution.values().to_vec()));
    }
    Ok(())
}

#[test]
fn a_batch_says_why_it_has_no_answers() -> Result<()> {
    let empty = Latin::from_catalog("sudoku")?;
    let mut batch = LatinBatch::new(&empty)?;
    let stopped = batch.solve_with_progress([&empty], |_| ControlFlow::Break(()));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
    assert!(batch.solve([Latin::new(3)?]).unwrap_err().message().contains("has order 3"));
    let too_many = batch.generate(LatinStyle::NONE, 0, usize::MAX / 100);
    assert_eq!(too_many.unwrap_err().kind(), ErrorKind::Memory);
    batch.set_time_limit(Some(Duration::from_millis(1)))?;
    assert_eq!(batch.solve([&empty]).unwrap_err().kind(), ErrorKind::LimitReached);
    Ok(())
}

#[test]
fn pencil_marks_are_noted_and_kept() -> Result<()> {
    let text = "...\n...\n...\n\n12,23,13\n123,123,123\n123,123,123\n\n11.\n...\n...\n";
    let puzzles =
        LatinReader::new(text.as_bytes(), Content::Givens)?.collect::<Result<Vec<_>>>()?;
    assert!(puzzles[1].notes().map(|note| note.kind).eq([NoteKind::PencilMarks]));
    let answers = LatinBatch::new(&Latin::new(3)?)?.solve(puzzles)?;
    assert!(answers.iter().map(|answer| answer.solutions).eq([12, 4, 0]));
    assert_eq!(answers[2].values, None);
    Ok(())
}

#[test]
fn a_failure_to_read_is_the_last_item() -> Result<()> {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::ErrorKind::TimedOut.into())
        }
    }
    let kinds = LatinReader::new(Broken, Content::Givens)?.map(|item| item.unwrap_err().kind());
    assert!(kinds.eq([ErrorKind::System]));
    Ok(())
}

#[test]
fn a_bad_puzzle_keeps_its_place() -> Result<()> {
    let text = "Grid 1\n123\n231\n312\nGrid 2\n12\n231\n312\nGrid 3\n1..\n...\n..2\n";
    let read: Vec<_> = LatinReader::new(text.as_bytes(), Content::Givens)?
        .map(|item| item.map(|latin| latin.order()).map_err(|error| error.line()))
        .collect();
    assert_eq!(read, [Ok(3), Err(Some(6)), Ok(3)]);
    Ok(())
}

#[test]
fn labels_are_dropped_with_a_note() -> Result<()> {
    let table = Latin::from_text(",0,1\n0,0,1\n1,1,0\n")?;
    assert_eq!((table.order(), table.notes().count()), (2, 1));
    assert_eq!(Latin::new(2)?.notes().next(), None);
    Ok(())
}

#[test]
fn a_puzzle_with_rules_of_its_own_is_refused() -> Result<()> {
    let towers = Latin::from_catalog("36cube")?;
    let mut rules = Latin::new(6)?;
    assert!(LatinBatch::new(&rules)?.solve([&towers]).unwrap_err().message().contains("regions"));
    rules.add_regions(towers.layers().next().unwrap())?;
    assert!(LatinBatch::new(&rules)?.solve([&towers]).unwrap_err().message().contains("special"));
    assert_eq!(LatinBatch::new(&towers)?.solve([&towers])?[0].solutions, 96);
    Ok(())
}
