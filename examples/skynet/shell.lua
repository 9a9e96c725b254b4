-- Runs a command of the system's shell, for what Lua lacks: folders, permissions and limits.

---@param word string
local function quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---Returns what the script prints, and raises that if it fails. It blocks, for about a millisecond.
---@param script string
---@param ... string What the script gets as `$1`, `$2` and so on.
---@return string
return function(script, ...)
  local words = { "set --" }
  for _, argument in ipairs { ... } do
    words[#words + 1] = quote(argument)
  end
  local pipe = assert(io.popen(("exec 2>&1; %s; %s"):format(table.concat(words, " "), script)))
  local output = assert(pipe:read "a")
  if not pipe:close() then
    error(output:match "[^\n]*", 0)
  end
  return output
end
