//! Links the program as a system's own Lua is linked.

fn main() {
    // A native module looks for Lua's functions in the program.
    println!("cargo:rustc-link-arg-bins=-rdynamic");
    // Set by scripts/release.sh, which says why.
    println!("cargo:rerun-if-env-changed=QIPAI_LIBGCC");
    if let Ok(libgcc) = std::env::var("QIPAI_LIBGCC") {
        println!("cargo:rustc-link-arg-bins={libgcc}");
    }
}
