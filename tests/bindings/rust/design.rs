//! Designs and subsets through the crate.

use pzl::{Aim, ErrorKind, Pack, Result, Symmetry};

fn hollow_cube() -> Result<Pack> {
    "target\n####|####|####|####\n####|##.#|####|####\n####|####|####|####\n####|####|####|####"
        .parse()
}

#[test]
fn a_design_has_one_solution_and_can_be_improved() -> Result<()> {
    let mut search = hollow_cube()?.search_designs(3, Aim::Level)?;
    let design = search.set_piece_cells(10, Some(30))?.set_stop_level(2)?.best()?.unwrap();
    let puzzle = design.puzzle()?;
    assert!(puzzle.pieces().all(|piece| (10..=30).contains(&piece.cells.len())));
    let mut solutions = puzzle.search()?;
    assert_eq!(solutions.set_symmetry(Symmetry::Full)?.set_apart(true)?.count()?, 1);
    let start = design.packing()?;
    assert_eq!(start.disassembly().unwrap().level(), design.level());
    assert_eq!(design.effort(), None);

    let mut search = puzzle.search_designs_from(0, Aim::Level, &[], Some(&start))?;
    assert!(search.set_stop_level(design.level() + 1)?.best()?.unwrap().level() > design.level());
    Ok(())
}

#[test]
fn a_limit_leaves_the_best_design() -> Result<()> {
    let mut search = Pack::from_catalog("soma")?.search_designs_from(4, Aim::Unique, &[1], None)?;
    let design = search.set_printable(true)?.set_node_limit(Some(300_000))?.best()?.unwrap();
    assert!(design.effort().is_some());
    assert_eq!(design.puzzle()?.search()?.set_symmetry(Symmetry::Full)?.count()?, 1);
    Ok(())
}

#[test]
fn too_many_pieces_are_refused() -> Result<()> {
    let refusal = hollow_cube()?.search_designs(64, Aim::Level).err().unwrap();
    assert_eq!(refusal.kind(), ErrorKind::Impossible);
    Ok(())
}

#[test]
fn subsets_have_their_tallies() -> Result<()> {
    let pack: Pack = "target 2x2x2\npiece O 2x2 copies 0-1\npiece D 2x1 copies 0-2".parse()?;
    let subset = pack.search_subsets()?.set_symmetry(Symmetry::Full)?.next_solution()?.unwrap();
    assert_eq!(subset.values(), [1, 2]);
    assert_eq!((subset.assemblies(), subset.solutions(), subset.level()), (1, 1, 1));
    assert_eq!(subset.puzzle()?.piece(1).unwrap().copies, 2..=2);
    Ok(())
}
