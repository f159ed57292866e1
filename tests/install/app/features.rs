//! A user's program that prints the library's features as `--version` does.

use pzl::Feature::{Avx2, Avx512, Cadical, Expat, Zlib};

fn main() {
    let words = [Expat, Zlib, Cadical, Avx2, Avx512].map(|feature| {
        let sign = if pzl::has_feature(feature) { '+' } else { '-' };
        format!("{sign}{feature:?}").to_lowercase()
    });
    println!("{}", words.join(" "));
}
