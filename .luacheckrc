std = "min"
max_line_length = 110
include_files = { "**/*.lua", "*.rockspec" }
exclude_files = { "build", "dist", "node_modules", "target" }

-- skynet embeds 5.3 or later.
for _, path in ipairs {
  "lua/qipai/skynet.lua", "lua/qipai/skynet", "examples/skynet", "tests/skynet", "benches",
} do
  files[path] = { std = "lua54" }
end
files["tests/lua"] = { std = "max+busted" }
