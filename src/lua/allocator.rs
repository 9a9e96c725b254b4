//! The module's allocator: the host's `malloc`, and never `posix_memalign`.
//!
//! skynet with jemalloc replaces both, but cannot free what its own `posix_memalign` returns.
//! Rust's usual allocator calls that for strongly aligned types, such as the networks' weights.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::ffi::c_void;

/// All that `malloc` is trusted with: skynet puts a prefix of its own before each block.
const MALLOC_ALIGNMENT: usize = align_of::<usize>();

unsafe extern "C" {
    fn malloc(size: usize) -> *mut c_void;
    fn realloc(block: *mut c_void, size: usize) -> *mut c_void;
    fn free(block: *mut c_void);
}

struct HostAllocator;

#[global_allocator]
static ALLOCATOR: HostAllocator = HostAllocator;

// SAFETY: each block comes from `malloc` and goes back to `free`. A strongly aligned one lies inside
// a larger block, whose address is kept in the word before it.
unsafe impl GlobalAlloc for HostAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the padding is one word to `align` bytes, so the address and the data both fit.
        // A layout's size and alignment together cannot overflow.
        unsafe {
            if layout.align() <= MALLOC_ALIGNMENT {
                return malloc(layout.size().max(layout.align())).cast();
            }
            let block = malloc(layout.size() + layout.align());
            if block.is_null() {
                return block.cast();
            }
            let aligned = block.byte_add(layout.align() - block.addr() % layout.align());
            aligned.cast::<*mut c_void>().sub(1).write(block);
            aligned.cast()
        }
    }

    unsafe fn dealloc(&self, data: *mut u8, layout: Layout) {
        // SAFETY: `data` came from `alloc` with this layout.
        unsafe {
            if layout.align() <= MALLOC_ALIGNMENT {
                free(data.cast());
            } else {
                free(data.cast::<*mut c_void>().sub(1).read());
            }
        }
    }

    unsafe fn realloc(&self, data: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: `data` came from `alloc` with this layout, and the caller vouches for `size`.
        unsafe {
            if layout.align() <= MALLOC_ALIGNMENT {
                return realloc(data.cast(), size.max(layout.align())).cast();
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(data, size.min(layout.size()));
                self.dealloc(data, layout);
            }
            moved
        }
    }
}

/// The standard library mentions `posix_memalign` in code that asks for no strong alignment. This
/// private one takes its place, so that the library cannot reach the host's, and `nm` can prove it.
/// In a static library it would replace that of the whole program.
#[cfg(all(target_os = "linux", not(feature = "static")))]
#[unsafe(no_mangle)]
unsafe extern "C" fn posix_memalign(block: *mut *mut c_void, alignment: usize, size: usize) -> i32 {
    const OUT_OF_MEMORY: i32 = 12;
    if alignment > MALLOC_ALIGNMENT {
        return OUT_OF_MEMORY;
    }
    // SAFETY: the caller gives a place for the address.
    unsafe {
        block.write(malloc(size.max(alignment)));
        if block.read().is_null() { OUT_OF_MEMORY } else { 0 }
    }
}

#[cfg(all(target_os = "linux", not(feature = "static")))]
std::arch::global_asm!(".hidden posix_memalign");
