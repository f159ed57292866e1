//! Taking assemblies apart, with groups and weights.

use pzl::{ColourTurns, Feature, Pack, Result, Symmetry};

const LINKED: &str = "...|AAA|...\n.B.|ABA|.B.\n.B.|AAA|.B.\n.B.|.B.|.B.\n";

#[test]
fn a_search_keeps_what_comes_apart() -> Result<()> {
    let burr = Pack::from_catalog("burr-level6")?;
    let mut search = burr.search()?;
    search.set_symmetry(Symmetry::Full)?.set_apart(true)?.set_highest_first(true)?;
    let packings = search.set_position_graph(true)?.solutions().collect::<Result<Vec<_>>>()?;
    assert_eq!((packings.len(), search.statistics()?.tested), (1, 2));
    let found = packings[0].disassembly().unwrap();
    assert_eq!((found.comes_apart, found.level()), (true, 6));
    assert_eq!(found.moves.iter().position(|step| step.steps.is_none()), Some(5));
    assert_eq!(found.moves.len(), found.levels.iter().sum());
    let split = found.edges.iter().find(|edge| edge.end.is_none()).unwrap();
    assert_eq!((found.positions[split.start].distance, split.by.steps), (5, None));
    assert_eq!(burr.search()?.set_min_level(7)?.count()?, 0);
    assert_eq!(burr.disassemble(Some(&packings[0]))?.level(), 6);
    assert_eq!(burr.solve()?.unwrap().disassembly(), None);
    Ok(())
}

#[test]
fn a_group_excuses_locked_pieces() -> Result<()> {
    let mut rings = Pack::from_assembly(LINKED)?;
    assert_eq!(rings.disassemble(None)?.locked, [[(0, 0), (1, 0)]]);
    rings.set_group(0, 1, None)?;
    rings.set_group(1, 1, Some(1))?;
    let twin = rings.clone();
    assert_eq!((twin.groups(0), twin.groups(1)), ([(1, None)].into(), [(1, Some(1))].into()));
    assert_eq!(twin.disassemble(None)?.grouped, [[(0, 0), (1, 0)]]);
    Ok(())
}

#[test]
fn the_lighter_piece_moves() -> Result<()> {
    for heavy in 0..2 {
        let mut pair = Pack::from_assembly("AB")?;
        pair.set_weight(heavy, 2)?;
        assert_eq!(pair.piece(heavy).unwrap().weight, 2);
        assert_eq!(pair.disassemble(None)?.moves[0].pieces, [(1 - heavy, 0)]);
    }
    Ok(())
}

#[test]
fn a_solution_is_stored_with_its_moves_and_read_back() -> Result<()> {
    let burr = Pack::from_catalog("burr-level9")?;
    let packing = burr.search()?.set_apart(true)?.next_solution()?.unwrap();
    let mut file = Vec::new();
    burr.write_xmpuzzle(&[burr.solve()?.unwrap(), packing], &mut file)?;
    assert_eq!(String::from_utf8_lossy(&file).matches("<separation>").count(), 1);
    if pzl::has_feature(Feature::Expat) {
        assert_eq!(Pack::from_assembly_at(file, 0, 1)?.disassemble(None)?.level(), 9);
    }
    Ok(())
}

#[test]
fn distinct_colour_turns_come_apart_each() -> Result<()> {
    let mut pack = Pack::from_text("target 3x1\npiece D\n[2]#\npiece o\n#")?;
    pack.set_colour_turns(ColourTurns::Distinct)?;
    assert_eq!(pack.colour_turns(), ColourTurns::Distinct);
    let packings = pack.search()?.set_apart(true)?.solutions().collect::<Result<Vec<_>>>()?;
    assert_eq!(packings.len(), 4);
    assert_eq!((packings[0].cover().count(), packings[0].colours().iter().sum()), (3, 2));
    Ok(())
}
