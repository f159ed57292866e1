# Sourced after tests/common.sh: puts cargo on the PATH, with rustfmt and clippy.
need build-essential pkg-config
if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    if command -v micromamba >/dev/null; then
        need_conda rust
        export PATH=$conda_prefix/bin:$PATH
    elif command -v rustup >/dev/null; then
        rustup component add rustfmt clippy
    else
        need cargo rustfmt rust-clippy
    fi
fi
