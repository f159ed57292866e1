//! Tells cargo how to link libpuzzle: an installed one, or with `vendored` one that CMake builds here.

use std::path::{Path, PathBuf};
use std::process::{exit, Command};
use std::{env, fs};

type Result<T> = std::result::Result<T, String>;

/// A variable that cargo sets for every build script.
fn from_cargo(name: &str) -> String {
    env::var(name).expect(name)
}

/// A variable of the user's, a change of which runs this script again.
fn setting(name: &str) -> Option<String> {
    println!("cargo:rerun-if-env-changed={name}");
    env::var(name).ok()
}

fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.output().map_err(|error| format!("cannot run {program}: {error}"))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).map_err(|error| format!("cannot read {}: {error}", file.display()))
}

/// Splits at blanks, except those that pkg-config has escaped within a path.
fn words(flags: &str) -> Vec<String> {
    let flags = flags.replace("\\ ", "\0");
    flags.split_whitespace().map(|word| word.replace('\0', " ")).collect()
}

fn link_with(flags: &str, is_static: bool) {
    for word in words(flags) {
        if let Some(folder) = word.strip_prefix("-L") {
            println!("cargo:rustc-link-search=native={folder}");
        } else if is_static && word == "-lpuzzle" {
            println!("cargo:rustc-link-lib=static=puzzle");
        } else if let Some(library) = word.strip_prefix("-l") {
            println!("cargo:rustc-link-lib={library}");
        }
    }
}

fn link_installed() -> Result<()> {
    let is_static = env::var_os("CARGO_FEATURE_STATIC").is_some();
    if let (Some(folder), false) = (setting("PZL_LIB_DIR"), is_static) {
        println!("cargo:rustc-link-search=native={folder}");
        println!("cargo:rustc-link-lib=puzzle");
        return Ok(());
    }
    for suffix in ["PATH", "LIBDIR", "SYSROOT_DIR"] {
        println!("cargo:rerun-if-env-changed=PKG_CONFIG_{suffix}");
    }
    let mut pkg_config = Command::new(setting("PKG_CONFIG").unwrap_or_else(|| "pkg-config".into()));
    pkg_config.args(["--libs", "libpuzzle >= 1.1"]);
    if is_static {
        // rustc looks for an archive itself, and does not know the system's folders.
        pkg_config.args(["--static", "--keep-system-libs"]);
    }
    link_with(&output_of(&mut pkg_config)?, is_static);
    Ok(())
}

/// `cargo doc` and `cargo check` need no library, and a build script cannot tell them from a build.
/// So the failure is left to the linker.
fn fail_when_linked(cause: &str) {
    let advice = "Turn on the feature `vendored`, to build libpuzzle with the crate.\n\
        Or install libpuzzle and pkg-config, and set PKG_CONFIG_PATH to the folder of libpuzzle.pc.\n\
        Without pkg-config, set PZL_LIB_DIR to the folder of the shared library or its import library.";
    for line in cause.lines().chain(advice.lines()) {
        println!("cargo:warning={line}");
    }
    // Cargo hides the warnings of a git dependency, but the linker shows the name that it misses.
    println!("cargo:rustc-link-lib=puzzle--not-found--turn-on-the-feature-vendored-or-set-PKG_CONFIG_PATH");
    // A file that does not exist counts as changed, so the next build looks again.
    println!("cargo:rerun-if-changed={}/no-such-file", from_cargo("OUT_DIR"));
}

/// The copy in a packaged crate, or else the checkout: on Windows git often makes no symbolic links.
fn c_source() -> PathBuf {
    println!("cargo:rerun-if-changed=libpuzzle");
    let is_copy = fs::symlink_metadata("libpuzzle/include").map_or(false, |found| found.is_dir());
    PathBuf::from(if is_copy { "libpuzzle" } else { "../../.." })
}

/// Builds `lib/libpuzzle.a` in the folder, optimised whatever cargo's profile is.
fn build_vendored(folder: &Path) -> Result<()> {
    let toolchain = setting("CMAKE_TOOLCHAIN_FILE");
    if from_cargo("TARGET") != from_cargo("HOST") && toolchain.is_none() {
        return Err("To build for another target, set CMAKE_TOOLCHAIN_FILE.".into());
    }
    // CMake reads these only into a new cache.
    for name in ["CC", "CXX", "CFLAGS", "CXXFLAGS", "CMAKE_GENERATOR", "CMAKE_PREFIX_PATH"] {
        println!("cargo:rerun-if-env-changed={name}");
    }
    if folder.exists() {
        fs::remove_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    }
    let mut configure = Command::new("cmake");
    configure.arg("-S").arg(c_source()).arg("-B").arg(folder);
    output_of(configure.args(["-DCMAKE_BUILD_TYPE=Release", "-DPZL_BUILD_EXAMPLES=OFF"]))?;
    let mut build = Command::new("cmake");
    build.arg("--build").arg(folder).args(["--target", "puzzle_static"]);
    output_of(build.args(["--parallel", &from_cargo("NUM_JOBS")]))?;
    Ok(())
}

/// The folder of the optional library that a line of CMake's cache names, if it was found.
fn folder_of_dependency(line: &str) -> Option<&Path> {
    let (_, file) = line.strip_prefix("PZL_")?.split_once("_LIBRARY:FILEPATH=")?;
    Path::new(file).parent().filter(|folder| folder.is_absolute())
}

fn link_vendored() -> Result<()> {
    let folder = Path::new(&from_cargo("OUT_DIR")).join("libpuzzle");
    build_vendored(&folder)?;
    println!("cargo:rustc-link-search=native={}", folder.join("lib").display());
    for found in read(&folder.join("CMakeCache.txt"))?.lines().filter_map(folder_of_dependency) {
        println!("cargo:rustc-link-search=native={}", found.display());
    }
    let description = read(&folder.join("libpuzzle.pc"))?;
    let (_, libraries) = description.split_once("Libs.private:").ok_or("no Libs.private")?;
    link_with(&format!("-lpuzzle {libraries}"), true);
    Ok(())
}

fn main() {
    if setting("DOCS_RS").is_some() {
        return;
    }
    if env::var_os("CARGO_FEATURE_VENDORED").is_none() {
        link_installed().unwrap_or_else(|cause| fail_when_linked(cause.trim()));
    } else if let Err(cause) = link_vendored() {
        eprintln!("{}", cause.trim());
        eprintln!("The feature `vendored` needs CMake 3.21 or later, make, and GCC or Clang.");
        exit(1);
    }
}
