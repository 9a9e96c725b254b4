"""Rewrite the LLVM code of a Rust library, built for the CPU, so that it compiles for a GPU.

Rust's own GPU target has no standard library. The game code needs only its allocator and a few
functions of arithmetic, which gpu/games.cu supplies. Reads standard input; writes standard output.
"""

import itertools
import re
import sys

SUPPLIED = {
    "malloc": "qipai_malloc",
    "realloc": "qipai_realloc",
    "free": "qipai_free",
    "llvm.exp.f32": "qipai_exp",
    "tanhf": "qipai_tanh",
}
# From this size, LLVM copies a byte at a time on a GPU. The longest are rare, and stay so.
SLOW_COPIES = range(128, 2048)
PIECE = 64


def trap_in_panics(code: str) -> str:
    """Stop the kernel in each function that never returns, which cuts off most of `std`."""
    never_return = set(re.findall(r"^attributes (#\d+) = .*\bnoreturn\b", code, re.MULTILINE))

    def rewritten(function: re.Match[str]) -> str:
        header = function[1]
        unwinds = "@rust_eh_personality(" in header
        if never_return.isdisjoint(re.findall(r"#\d+", header)) and not unwinds:
            return function[0]
        return f"{header}\n  call void @llvm.trap()\n  unreachable\n}}"

    return re.sub(r"^(define .*)\n(?:.*\n)*?\}", rewritten, code, flags=re.MULTILINE)


def without_the_cpu(code: str) -> str:
    """Drop what speaks of the processor and of a process's start."""
    code = re.sub(r"^(target |@llvm\.(compiler\.)?used ).*\n", "", code, flags=re.MULTILINE)
    return re.sub(r' "(target-cpu|target-features|probe-stack)"="[^"]*"', "", code)


def with_supplied_names(code: str) -> str:
    for name, supplied in SUPPLIED.items():
        code = code.replace(f"@{name}(", f"@{supplied}(")
    return code


def with_short_copies(code: str) -> str:
    """Cut each long `memcpy` and `memset` into pieces that LLVM moves a word at a time."""
    numbers = itertools.count()

    def in_pieces(call: re.Match[str]) -> str:
        function, arguments, size = call[1], call[2], int(call[3])
        if size not in SLOW_COPIES:
            return call[0]
        lines = []
        for start in range(0, size, PIECE):
            moved = []
            for argument in arguments.split(", "):
                pointer = re.fullmatch(r"ptr .*?(align \d+)?(?: dereferenceable\S*)? (\S+)", argument)
                if pointer:
                    name = f"%piece{next(numbers)}"
                    lines.append(f"  {name} = getelementptr i8, ptr {pointer[2]}, i64 {start}")
                    argument = f"ptr {pointer[1] or ''} {name}"
                moved.append(argument)
            length = min(PIECE, size - start)
            lines.append(f"  call void {function}({', '.join(moved)}, i64 {length}, i1 false)")
        return "\n".join(lines)

    call = r"^  (?:tail )?call void (@llvm\.mem(?:cpy|set)\.[\w.]+)\((.*), i64 (\d+), i1 false\).*"
    return re.sub(call, in_pieces, code, flags=re.MULTILINE)


if __name__ == "__main__":
    code = without_the_cpu(trap_in_panics(sys.stdin.read()))
    sys.stdout.write(with_short_copies(with_supplied_names(code)))
