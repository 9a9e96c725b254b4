/* A game client in small: it links Lua and qipai statically, and runs the script that it is given. */
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

int luaopen_qipai_core(lua_State *L);

int main(int argc, char **argv) {
  /* The library must leave the program its own allocator. */
  void *aligned;
  if (argc != 2 || posix_memalign(&aligned, 4096, 1) != 0) return 2;
  free(aligned);

  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
#ifndef WITHOUT_QIPAI
  lua_getglobal(L, "package");
  lua_getfield(L, -1, "preload");
  lua_pushcfunction(L, luaopen_qipai_core);
  lua_setfield(L, -2, "qipai.core");
  lua_pop(L, 2);
#endif
  int failed = luaL_dofile(L, argv[1]);
  if (failed) fprintf(stderr, "%s\n", lua_tostring(L, -1));
  lua_close(L);
  return failed;
}
