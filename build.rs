//! Tells the linker what a Lua module needs, and the compiler which kernels it can build.

use std::env;

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    println!("cargo:rustc-check-cfg=cfg(avx512_kernel)");
    // Older compilers lack the AVX-512 instructions, and the AVX2 kernel serves instead.
    if target("ARCH") == "x86_64" && version_check::is_min_version("1.89.0") == Some(true) {
        println!("cargo:rustc-cfg=avx512_kernel");
    }
    if target("VENDOR") == "apple" {
        // Lua's own functions come from the host program.
        println!("cargo:rustc-cdylib-link-arg=-Wl,-undefined,dynamic_lookup");
    } else if target("FAMILY") == "unix" {
        // Lua unloads a library with the last state that uses it, while the host's threads may
        // still have its destructors to run.
        println!("cargo:rustc-cdylib-link-arg=-Wl,-z,nodelete");
    }
    // Set by scripts/release.sh, which says why.
    println!("cargo:rerun-if-env-changed=QIPAI_LIBGCC");
    if let Ok(libgcc) = env::var("QIPAI_LIBGCC") {
        println!("cargo:rustc-cdylib-link-arg={libgcc}");
    }
}
