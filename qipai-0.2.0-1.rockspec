rockspec_format = "3.0"
package = "qipai"
version = "0.2.0-1"

-- `luarocks make` needs no source. `make rock` packs a copy of this file with a full URL here.
source = {
  url = "qipai-0.2.0.tar.gz",
}

description = {
  summary = "Dou Dizhu rules, referee and robots, with Tichu and mahjong solvers",
  detailed = "A native module for Lua game servers, skynet among them. Building it needs Rust.",
  license = "MIT",
  labels = { "game", "skynet" },
}

supported_platforms = { "unix" }

dependencies = {
  "lua >= 5.1, ~= 5.2, < 5.6",
}

build = {
  type = "make",
  build_target = "dist",
  -- CFLAGS is unused; LuaRocks warns when it is not passed.
  build_variables = { CFLAGS = "$(CFLAGS)" },
  install_variables = { LIBDIR = "$(LIBDIR)", LUADIR = "$(LUADIR)" },
  variables = { LUA = "$(LUA)" },
  copy_directories = { "docs", "examples" },
}
