//! Links the program as a system's own Lua is linked.

fn main() {
    // A native module looks for Lua's functions in the program.
    println!("cargo:rustc-link-arg-bins=-rdynamic");
    // For musl, zig would link statically, and a static program loads no modules.
    println!("cargo:rustc-link-arg-bins=-dynamic");
    // More files to link, one a line. scripts/release.sh sets this, and says why.
    println!("cargo:rerun-if-env-changed=QIPAI_LINK");
    for file in std::env::var("QIPAI_LINK").unwrap_or_default().lines() {
        println!("cargo:rustc-link-arg-bins={file}");
    }
}
