-- Computes an answer in the caller's own service, where `master` would take too long.
local plain = require "qipai.skynet.plain"

---A skill takes the place of the level beside it.
local function names_master(fields)
  return fields.level == "master" and plain.is_nil(fields.skill)
end

---A view may name the level or the skill, and options override it.
local function asks_for_master(view, options)
  if type(options) == "table" and not (plain.is_nil(options.level) and plain.is_nil(options.skill)) then
    return names_master(options)
  end
  local has_valid_options = type(options) == "table" or plain.is_nil(options)
  return has_valid_options and type(view) == "table" and names_master(view)
end

---Options that read like `options`, mistakes included, but for their level.
---@param options table
---@return table
local function at_level_strong(options)
  local changed = {}
  for name, value in next, options do
    changed[name] = value
  end
  changed.level = "strong"
  if not plain.has_metamethod(options, "__index") then
    return changed
  end
  return setmetatable(changed, {
    __index = options,
    __pairs = function()
      return pairs(options)
    end,
  })
end

---Returns `call(view, options)`, at level `strong` if they ask for `master`. Errors have no position.
---@param call fun(view: any, options: any): any, qipai.Group?
---@param view any
---@param options any
---@return any
---@return qipai.Group? reading
return function(call, view, options)
  -- If a metamethod raises here, it raises again in the call, which words the error.
  local readable, is_master = pcall(asks_for_master, view, options)
  if readable and is_master then
    options = at_level_strong(type(options) == "table" and options or {})
  end
  local valid, result, reading = pcall(call, view, options)
  if not valid then
    error(result, 0)
  end
  return result, reading
end
