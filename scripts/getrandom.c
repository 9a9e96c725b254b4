/* mlua's Lua 5.5 support imports getrandom, which glibc has only since 2.25. scripts/release.sh links
 * this in its place. */
#include <sys/syscall.h>
#include <unistd.h>

__attribute__((visibility("hidden"))) ssize_t getrandom(void *buffer, size_t size, unsigned flags) {
  return syscall(SYS_getrandom, buffer, size, flags);
}
