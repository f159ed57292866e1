//! Solves and counts one puzzle of each family.

use pzl::{Cube, CubeGraph, Latin, Metric, Pack, Snake, Symmetry};

fn main() -> pzl::Result<()> {
    let latin = Latin::new(4)?;
    if let Some(square) = latin.solve()? {
        println!("{square}");
    }
    println!("latin: {}\n", latin.count()?);

    let soma = Pack::from_catalog("soma")?;
    for packing in soma.search()?.solutions().take(2) {
        println!("{}", packing?);
    }
    println!("pack: {}\n", soma.search()?.set_symmetry(Symmetry::Full)?.count()?);

    let snake = Snake::from_catalog("schlangen")?;
    if let Some(folding) = snake.solve()? {
        println!("{folding}");
    }
    println!("snake: {}\n", snake.search()?.set_symmetry(Symmetry::Full)?.count()?);

    let cube = Cube::from_moves("R U F")?;
    let graph = CubeGraph::new(Metric::Half)?;
    println!("{}", graph.solve(cube)?);
    println!("cube: {}", graph.search(cube, Cube::SOLVED)?.count()?);
    Ok(())
}
