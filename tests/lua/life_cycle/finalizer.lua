--- An object that calls `finalize` when it is collected. Lua 5.1 finalizes only userdata.
return function(finalize)
  local newproxy = rawget(_G, "newproxy")
  if not newproxy then
    return setmetatable({}, { __gc = finalize })
  end
  local object = newproxy(true)
  getmetatable(object).__gc = finalize
  return object
end
