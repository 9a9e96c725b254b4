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
    // More files to link, one a line. scripts/release.sh sets this, and says why.
    println!("cargo:rerun-if-env-changed=QIPAI_LINK");
    for file in env::var("QIPAI_LINK").unwrap_or_default().lines() {
        println!("cargo:rustc-cdylib-link-arg={file}");
    }
}
