//! The safe layer, as a user calls it: values cross intact, and nothing partial passes for whole.

use std::error::Error as _;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::Duration;
use std::{io, thread};

use pzl::*;

const DOMINO: [Cell; 2] = [[0, 0, 0], [1, 0, 0]];
const SQUARE: [Cell; 4] = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]];

fn failure<T: std::fmt::Debug>(result: Result<T>) -> ErrorKind {
    result.unwrap_err().kind()
}

fn soma() -> Result<Search<kind::Packing>> {
    Pack::from_catalog("soma")?.search()
}

fn endless() -> Result<Search<kind::Square>> {
    Latin::new(12)?.search()
}

fn assert_panic_returns<T>(call: impl FnOnce() -> T) {
    let panic = catch_unwind(AssertUnwindSafe(call)).err().expect("a panic");
    assert_eq!(panic.downcast_ref::<&str>(), Some(&"ours"));
}

#[test]
fn types_cross_threads() {
    fn send<T: Send>() {}
    fn share<T: Send + Sync>() {}
    send::<Search<kind::Path>>();
    share::<(Latin, Pack, Snake, CubeGraph, Analysis, Packing, CancelHandle, Error)>();
    let pack = Pack::from_catalog("soma").unwrap();
    let count = |shard| pack.search()?.set_shard(5, 9)?.set_shard(shard, 2)?.count();
    let total = thread::scope(|scope| {
        let other = scope.spawn(|| count(1));
        count(0).unwrap() + other.join().unwrap().unwrap()
    });
    assert_eq!(total, 11520);
    let mut halves = pack.search().unwrap();
    let first = halves.set_shards(0..4, 8).unwrap().count().unwrap();
    assert_eq!(first + halves.take_shard(4).unwrap().count().unwrap(), total);
    assert!(halves.take_shard(5).is_err());
    assert!((1..=4096).contains(&core_count()));
    assert_eq!(version().0, sys::PZL_VERSION_MAJOR as u32);
}

#[test]
fn solutions_come_once_through_every_door_and_outlive_the_search() -> Result<()> {
    let mut search = soma()?;
    search.set_symmetry(Symmetry::Full)?.set_kernel(Kernel::Portable)?;
    let mut all = search.solutions().take(5).collect::<Result<Vec<_>>>()?;
    if let Step::Found(packing) = search.step(None)? {
        all.push(packing.clone());
    }
    let outcome = search.each(|packing| {
        all.push(packing.clone());
        Continue(())
    })?;
    assert_eq!((outcome, search.total().as_str()), (Outcome::Exhausted, "240"));
    assert_eq!(search.statistics()?.kernel, Kernel::Portable);
    assert_eq!(failure(search.count()), ErrorKind::State);
    drop(search);
    let distinct: std::collections::HashSet<_> = all.iter().map(Packing::to_string).collect();
    assert_eq!((all.len(), distinct.len()), (240, 240));
    Ok(())
}

#[test]
fn only_a_limit_on_solutions_ends_quietly() -> Result<()> {
    assert_eq!(soma()?.set_solution_limit(Some(3))?.count()?, 3);
    assert_eq!(soma()?.set_goal(Goal::One)?.solutions().map(Result::unwrap).count(), 1);
    assert_eq!(failure(soma()?.set_solution_limit(Some(0))), ErrorKind::Argument);
    assert_eq!(
        failure(endless()?.set_time_limit(Some(Duration::ZERO))?.count()),
        ErrorKind::LimitReached
    );
    assert_eq!(endless()?.count_for(Some(0))?, Outcome::BudgetSpent);
    let mut search = soma()?;
    let last = search.set_node_limit(Some(10))?.solutions().last();
    assert_eq!(failure(last.unwrap()), ErrorKind::LimitReached);
    assert_eq!(search.statistics()?.limit, Some(Limit::Nodes));
    search.set_node_limit(None)?.reset()?;
    assert_eq!(search.count()?, 11520);
    assert_eq!(
        Latin::new(3)?.search()?.set_seed(u64::MAX)?.estimate(Duration::from_secs(1))?.solutions,
        12.0
    );
    Ok(())
}

#[test]
fn a_cancel_handle_works_during_a_run_and_after_the_search() -> Result<()> {
    let mut search = endless()?;
    let handle = search.cancel_handle();
    let (running, heard) = std::sync::mpsc::channel();
    search.on_progress(move |_| {
        running.send(()).unwrap();
        Continue(())
    });
    let worker = thread::spawn(move || failure(search.count()));
    heard.recv().unwrap();
    handle.cancel();
    assert_eq!(worker.join().unwrap(), ErrorKind::Cancelled);
    handle.cancel();
    Ok(())
}

#[test]
fn panics_come_back_and_the_search_goes_on() -> Result<()> {
    let mut search = soma()?;
    search.set_threads(2)?.on_progress(|_| Continue(()));
    assert_panic_returns(|| search.each(|_| panic!("ours")));
    assert_eq!(search.solutions().map(Result::unwrap).count(), 11519);

    let mut search = endless()?;
    assert_panic_returns(|| search.on_progress(|_| panic!("ours")).count());
    assert_eq!(failure(search.on_progress(|_| Break(())).count()), ErrorKind::Stopped);
    search.clear_progress();
    assert_eq!(search.count_for(Some(100))?, Outcome::BudgetSpent);

    struct Panics;
    impl io::Write for Panics {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            panic!("ours")
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    assert_panic_returns(|| Cube::SOLVED.write(Format::Svg, Panics));
    assert_panic_returns(|| Snake::from_catalog("schlangen")?.trace(true, |_| panic!("ours")));
    Ok(())
}

#[test]
fn errors_keep_their_cause() -> Result<()> {
    let error = Cube::from_moves("R U\nF Q").unwrap_err();
    assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::Input, Some(2), Some(3)));
    assert_eq!(error.to_string(), format!("line 2, column 3: {}", error.message()));
    let error = Cube::SOLVED.write(Format::Text, &mut [0u8; 4][..]).unwrap_err();
    let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    assert_eq!(source.map(io::Error::kind), Some(io::ErrorKind::WriteZero));
    assert_eq!(failure(Pack::from_catalog("none")), ErrorKind::NotFound);
    assert_eq!(failure(Latin::pair(6)), ErrorKind::Impossible);
    assert_eq!(failure(Pack::from_catalog("soma\0")), ErrorKind::Argument);
    assert_eq!(failure(Latin::with_givens(3, &[0])), ErrorKind::Argument);
    assert_eq!(failure(Pack::with_target(&SQUARE, Some(&[true]), None)), ErrorKind::Argument);
    assert_eq!(failure(Pack::with_target(&SQUARE, None, Some(&[]))), ErrorKind::Argument);
    assert_eq!(
        failure(Pack::new(&SQUARE)?.add_piece("", &DOMINO, Some(&[1]))),
        ErrorKind::Argument
    );
    assert_eq!(failure(Cube::try_from(u32::MAX)), ErrorKind::Argument);
    assert!(Latin::from_text("").is_err() && Pack::from_text("").is_err());
    Ok(())
}

#[test]
fn latin_squares() -> Result<()> {
    let cyclic = [0, 1, 2, 1, 2, 0, 2, 0, 1];
    let mut latin = Latin::with_givens(3, &cyclic)?;
    assert_eq!((latin.search_transversals()?.count()?, latin.search_mates()?.count()?), (3, 1));
    latin.set_symbol_names(&["a", "b", "é"])?;
    latin.set_given(8, Latin::EMPTY)?;
    assert!(latin.try_clone()?.symbol_names().eq(["a", "b", "é"]));
    assert_eq!(latin.solve()?.unwrap().rows().last(), Some(&cyclic[6..]));
    latin.set_allowed(8, &[0])?;
    assert!(latin.diagnose()?.is_some() && latin.solve()?.is_none());
    assert_eq!(latin.search_best()?.next_solution()?.unwrap().values(), latin.givens());

    let mut sudoku = Latin::new(4)?;
    sudoku.add_boxes(2, 2)?;
    assert_eq!((sudoku.count()?, sudoku.search_first(4)?.count()?), (288, 24));
    sudoku.add_diagonals()?;
    assert_eq!((sudoku.layers().count(), sudoku.search_longest()?.count()?), (3, 48));
    let mut filling = [Latin::EMPTY; 16];
    assert_eq!(sudoku.check(&filling)?, None);
    filling[1..3].fill(0);
    assert_eq!(sudoku.check(&filling)?.unwrap().cells, [1, 2]);

    let pair = Latin::pair(5)?;
    let mut orthogonal = Latin::new(5)?;
    orthogonal.add_regions(pair.squares().0)?;
    assert_eq!(orthogonal.check(pair.squares().1)?, None);
    assert_eq!(Latin::new(5)?.check(Latin::random(5, 1)?.values())?, None);
    assert!(Latin::catalog().any(|name| name == "36cube"));
    Ok(())
}

#[test]
fn packings_and_their_analysis() -> Result<()> {
    let mut pack =
        Pack::with_target(&SQUARE, Some(&[false, false, false, true]), Some(&[1, 0, 0, 0]))?;
    let domino = pack.add_piece("domino", &DOMINO, None)?;
    pack.set_copies(domino, 1..=2)?;
    pack.set_name("tiles")?;
    pack.set_colour_fit(2, 1, true)?;
    assert_eq!(
        (pack.name(), pack.target(), pack.colours()),
        ("tiles", &SQUARE[..], &[1, 0, 0, 0][..])
    );
    assert!(pack.optional().eq([false, false, false, true]));
    assert!(pack.colour_fits(2, 1) && !pack.colour_fits(1, 2));
    assert_eq!((pack.count()?, pack.max_holes(), pack.find_piece("domino")?), (2, None, 0));
    let mut loose = Pack::from_catalog("tetrahexes4x7")?;
    loose.set_optional(27, true)?;
    assert!(loose.set_optional(28, true).is_err());
    pack.add_placed(domino, &DOMINO)?;
    assert!(pack.placed().eq([Some((0, 0)), Some((0, 0)), None, None]));
    assert_eq!(pack.solve()?.unwrap().piece_cells(domino, 1)?, SQUARE[2..]);
    pack.remove_placed([1, 0, 0])?;
    pack.set_freedom(domino, Freedom::Fixed)?;
    let piece = pack.piece(0).unwrap();
    assert_eq!((piece.cells, piece.copies, piece.freedom), (&DOMINO[..], 1..=2, Freedom::Fixed));
    pack.add_set(PieceSet::Polyominoes, 5, Freedom::Plane)?;
    assert_eq!((pack.pieces().len(), pack.piece(19)), (19, None));

    let pack = Pack::from_catalog("soma")?;
    let packing = pack.solve()?.unwrap();
    let (mut solids, mut xml) = (Vec::new(), Vec::new());
    packing.write_stl(Stl::default(), &mut solids)?;
    assert!(solids.starts_with(b"solid"));
    let (mut bevelled, mut pieces, mut sheet) = (Vec::new(), Vec::new(), Vec::new());
    packing.write_styled(Format::Stl, &[Style::Bevel(1.0)], &mut bevelled)?;
    assert!(bevelled.len() > solids.len());
    pack.write_styled(None, Format::Stl, &[Style::BestFace, Style::Clearance(0.3)], &mut pieces)?;
    pack.write_styled(Some(0), Format::Svg, &[Style::Size(12.5)], &mut sheet)?;
    assert!(pieces.starts_with(b"solid") && String::from_utf8_lossy(&sheet).contains("12.5 mm"));
    assert!(pack.write_styled(None, Format::Svg, &[Style::BestFace], &mut sheet).is_err());
    assert_eq!(Pack::from_text("target 3x3x3\npiece S\n##.|...\n.#.|.##\n")?.overhangs(0), 1);
    pack.write_xmpuzzle(std::slice::from_ref(&packing), &mut xml)?;
    assert!(!has_feature(Feature::Expat) || Pack::from_text(xml)?.count()? == 11520);

    let mut analysis = Analysis::new(&pack)?;
    let shape = analysis.add_shape(&packing.piece_cells(0, 0)?)?;
    for build in &mut analysis.search_shape(shape)? {
        analysis.tally_shape(shape, &build?)?;
    }
    analysis.tally(&packing)?;
    assert_eq!((analysis.parity()?, analysis.solutions()?, analysis.diagnose()?), (1, 1, None));
    assert_eq!(analysis.shapes()?[0].sets, [1, 0, 0, 0, 0, 0, 0]);
    let positions = analysis.positions()?;
    assert_eq!(positions.iter().map(|position| position.solutions).sum::<u64>(), 7);
    assert!(positions.iter().any(|position| position.reason.is_some()));
    Ok(())
}

#[test]
fn snakes() -> Result<()> {
    let mut snake = Snake::from_joints(&[Joint::Corner; 4])?;
    snake.set_target(&SQUARE)?;
    snake.set_start(Some([0, 0, 0]))?;
    snake.set_first_runs(&[Direction::PlusY])?;
    let folding = snake.solve()?.unwrap();
    assert_eq!(folding.cells(), [[0, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 0]]);
    assert_eq!(folding.directions(), [Direction::PlusY, Direction::PlusX, Direction::MinusY]);
    let mut turns = Vec::new();
    snake.trace(false, |turn| {
        turns.push(turn);
        Continue(())
    })?;
    assert_eq!((turns[0].event, turns[0].direction), (Event::Start, None));
    assert!(turns.iter().any(|turn| turn.event == Event::Folded && turn.depth == 3));
    snake.set_rules(Rules::CLOSED | Rules::FIT)?;
    assert_eq!(snake.try_clone()?.count()?, 1);

    let mut snake = Snake::from_joints(&[])?;
    snake.set_box(2, 2, 1)?;
    let entry = snake.search_census()?.next_solution()?.unwrap();
    assert_eq!((entry.foldings(), &entry.joints()[1..3]), (8, &[Joint::Corner; 2][..]));
    snake.read_text("2-1-2", Notation::Steps)?;
    assert_eq!((snake.chain(Notation::Letters)?.as_str(), snake.joints().len()), ("ESCCSE", 6));
    Ok(())
}

#[test]
fn cubes() -> Result<()> {
    let moves = [Move::R, Move::U.half(), Move::F.inverse()];
    assert_eq!(Move::parse_all("R U2 F'")?, moves);
    assert_eq!("F'".parse::<Move>()?.to_string(), "F'");
    let cube = Cube::SOLVED.apply(&moves);
    let (corners, twists) = cube.to_corners();
    assert_eq!(Cube::from_corners(corners, twists)?, cube);
    assert_eq!(Cube::from_stickers(&cube.stickers())?, cube);
    assert_eq!(Cube::try_from(u32::from(cube))?, cube);
    assert!(cube.compose(cube.invert()).is_solved());
    assert_eq!(cube.solve(Metric::Quarter)?.moves().last(), Some(&Move::R.inverse()));
    let paints =
        [[255, 255, 255], [200, 0, 0], [0, 160, 0], [255, 230, 0], [255, 120, 0], [0, 0, 200]];
    let scan = Cube::from_colours(&std::array::from_fn(|sticker| paints[sticker / 4]))?;
    assert!(scan.cube.is_solved() && !scan.doubtful());

    let graph = CubeGraph::with_goal(Metric::Half, &[Move::R, Move::U], CubeGoal::SOLVED)?;
    assert_eq!((graph.depths().iter().sum::<u32>(), graph.neighbours(cube)?.len()), (29160, 6));
    let near = Cube::from_moves("R")?;
    assert_eq!(graph.solve_batch(&[near, cube], 1)?, [Some(vec![Move::R.inverse()]), None]);
    assert_eq!(graph.distance(graph.random(1, 5, Some(5), &mut 1)?[0])?, 5);
    assert_eq!(graph.each_state(2, |_| Break(()))?, Outcome::Stopped);
    assert_eq!(failure(graph.each_state(usize::MAX, |_| Break(()))), ErrorKind::Argument);
    let (mut edges, mut lines) = (0, Vec::new());
    graph.each_edge(Cube::SOLVED, Some(1), |edge| {
        assert_eq!(edge.from.apply(&[edge.turn]), edge.to);
        edges += 1;
        Continue(())
    })?;
    graph.write_edges(Cube::SOLVED, Some(1), Format::Edges, &mut lines)?;
    assert_eq!((edges, lines.iter().filter(|&&byte| byte == b'\n').count()), (12, 12));
    Ok(())
}

#[test]
fn a_clone_changes_apart_from_its_original() -> Result<()> {
    let (mut pack, mut latin) = (Pack::from_catalog("soma")?, Latin::new(3)?);
    let mut snake = Snake::from_catalog("schlangen")?;
    let clones = (pack.clone(), latin.clone(), snake.clone());
    pack.set_copies(0, 2..=2)?;
    latin.set_given(0, 0)?;
    snake.set_box(2, 2, 2)?;
    drop((pack, latin, snake));
    assert_eq!([clones.0.count()?, clones.1.count()?, clones.2.count()?], [11520, 12, 48]);

    let graph = CubeGraph::new(Metric::Half)?;
    let clone = graph.clone();
    drop(graph);
    assert_eq!(clone.solve(Cube::from_moves("R U")?)?.moves().len(), 2);
    Ok(())
}

#[test]
fn problems_tell_their_rules() -> Result<()> {
    let mut latin = Latin::new(3)?;
    assert_eq!((latin.base(), latin.specials().count()), (None, 0));
    latin.set_allowed(5, &[2, 0])?;
    latin.add_base(&[0, 1, 2, 1, 2, 0, 2, 0, 1])?;
    latin.add_special(0, 1, 2, 7)?;
    assert_eq!((latin.base(), latin.allowed(5), latin.allowed(9)), (Some(0), vec![0, 2], vec![]));
    assert!(latin.specials().map(|s| (s.layer, s.region, s.symbol, s.cell)).eq([(0, 1, 2, 7)]));

    let mut snake = Snake::from_catalog("schlangen")?;
    assert_eq!((snake.rules(), snake.start(), snake.first_runs()), (Rules::NONE, None, vec![]));
    snake.set_rules(Rules::FIT)?;
    snake.set_start(Some([2, 0, 1]))?;
    snake.set_first_runs(&[Direction::MinusX, Direction::PlusY])?;
    assert!(snake.rules().contains(Rules::FIT) && !snake.rules().contains(Rules::CLOSED));
    assert_eq!(snake.start(), Some([2, 0, 1]));
    assert_eq!(snake.first_runs(), [Direction::MinusX, Direction::PlusY]);
    Ok(())
}

#[test]
fn a_solution_tells_its_family() -> Result<()> {
    assert_eq!(Latin::pair(3)?.family(), Family::Latin);
    assert_eq!(soma()?.next_solution()?.map(|packing| packing.family()), Some(Family::Pack));
    Ok(())
}

#[test]
fn a_cube_is_read_from_moves_or_stickers() -> Result<()> {
    let cube = Cube::from_moves("R U2 F'")?;
    assert_eq!([Cube::from_text("R U2 F'")?, Cube::from_text(&cube.stickers())?], [cube; 2]);
    assert_eq!(failure(Cube::from_text("R Q")), ErrorKind::Input);
    assert_eq!(pzl::CubeLayout::of("Times\n1. 4.21 R U"), (pzl::CubeLayout::Timer, 1));
    let slipped = Snake::from_text("ECCSCCCCE").unwrap().suggestions(None).unwrap();
    let change = "run 3 a cube shorter, which gives \"two\"";
    assert_eq!(slipped, [("ECCCCCCE".to_owned(), change.to_owned())]);
    assert!(Cube::catalog().all(|name| Cube::from_catalog(name).is_ok()));
    assert_eq!(CubeNotation::of("R Q"), CubeNotation::Moves);
    assert_eq!(CubeNotation::of(&"W".repeat(24)), CubeNotation::Stickers);
    Ok(())
}

#[test]
fn a_random_packing_follows_its_seed() -> Result<()> {
    let draw = |seed| -> Result<Vec<Packing>> {
        soma()?.set_random(true)?.set_seed(seed)?.solutions().collect()
    };
    assert_eq!(draw(1)?.len(), 1);
    assert_eq!(draw(1)?[0].values(), draw(1)?[0].values());
    assert_ne!(draw(1)?[0].values(), draw(2)?[0].values());
    Ok(())
}

#[test]
fn a_problem_keeps_its_grid() -> pzl::Result<()> {
    let row = [[0, 0, 0], [1, 0, 0]];
    assert_eq!(pzl::Pack::new(&row)?.grid(), pzl::Grid::Cubes);
    assert_eq!(pzl::Pack::on_grid(pzl::Grid::Prisms, &row, None, None)?.grid().name(), "prisms");
    assert!(pzl::Pack::on_grid(pzl::Grid::Spheres, &row, None, None).is_err());
    Ok(())
}

#[test]
fn a_cube_goal_takes_a_colour_and_free_turns() -> Result<()> {
    let goal = CubeGoal::LAYER.in_colour(CubeColour::White).with_free_auf();
    let path = CubeGraph::with_goal(Metric::Half, &[], goal)?.solve(Cube::from_moves("x2 R U")?)?;
    assert_eq!(path.to_string(), "[U'] R' // white layer on D");
    assert_eq!(path.face(), Some((Move::D, CubeColour::White)));
    assert_eq!(CubeNotation::of("WWWWRRRRGGGGYYYYOOOOBBBB"), CubeNotation::Stickers);
    assert_eq!(CubeNotation::of("111122223333444455556666"), CubeNotation::Symbols);
    Ok(())
}

#[test]
fn an_analysis_and_a_graph_can_be_cancelled() -> Result<()> {
    let cancelled = Some(ErrorKind::Cancelled);
    let soma = Pack::from_catalog("soma")?;
    assert_eq!(Analysis::new_cancellable(&soma, || true).err().map(|e| e.kind()), cancelled);
    let mut analysis = Analysis::new_cancellable(&soma, || false)?;
    let bar = [[0, 0, 0], [1, 0, 0]];
    assert_eq!(analysis.add_shape_cancellable(&bar, || true).err().map(|e| e.kind()), cancelled);
    assert_eq!(analysis.add_shape_cancellable(&bar, || false)?, 0);

    let graph =
        |stop| CubeGraph::with_goal_cancellable(Metric::Half, &[], CubeGoal::SOLVED, || stop);
    assert_eq!(graph(true).err().map(|e| e.kind()), cancelled);
    assert_eq!(graph(false)?.depths().len(), 12);
    Ok(())
}
