-- The server's settings, from skynet's config. docs/example.md describes them.
local skynet = require "skynet"
local shell = require "shell"

local FILES_BESIDE_CONNECTIONS = 64

local function number(name, default, most, least)
  local value = tonumber(skynet.getenv(name) or default)
  local is_valid = value and value >= (least or 0) and value <= most
  assert(is_valid, ("%s must be a number from %d to %d"):format(name, least or 0, most))
  return value
end

local function integer(name, default, most, least)
  return math.floor(number(name, default, most, least))
end

---A setting in seconds, as skynet's hundredths.
local function ticks(name, default)
  return math.floor(100 * number(name, default, 3600))
end

local function set_of_words(name)
  local words = {}
  for word in (skynet.getenv(name) or ""):gmatch "[^%s,]+" do
    words[word:lower():gsub("/$", "")] = true
  end
  return words
end

---@return string[]? list Nil if there are none.
local function addresses(name)
  local list = {}
  for address in (skynet.getenv(name) or ""):gmatch "[^%s,]+" do
    assert(address:find "^[^:]+:%d+$", ("%s must be addresses such as 127.0.0.1:2528"):format(name))
    list[#list + 1] = address
  end
  return list[1] and list
end

---Connections that used up the process's open files would leave none for the saves.
local function connection_limit(name, default)
  local open_files = tonumber(shell "ulimit -n") or math.maxinteger
  local most = open_files - FILES_BESIDE_CONNECTIONS
  local limit = integer(name, math.min(default, most), 1000000)
  assert(limit <= most, ("%s needs `ulimit -n` of %d"):format(name, limit + FILES_BESIDE_CONNECTIONS))
  return limit
end

-- Otherwise the page would silently be at another address than the one meant.
assert(skynet.getenv "web_port" or not skynet.getenv "port", "the page's port is web_port, not port")

return {
  host = skynet.getenv "host" or "127.0.0.1",
  web_port = integer("web_port", 8889, 65535),
  origins = set_of_words "origins",
  robot_nodes = addresses "robot_nodes",
  services = integer("services", skynet.getenv "thread", 256, 1),
  pace = ticks("pace", 1),
  patience = ticks("patience", 30),
  countdown = ticks("countdown", 15),
  linger = ticks("linger", 600),
  silence = ticks("silence", 30),
  max_tables = integer("max_tables", 4000, 1000000),
  max_connections = connection_limit("max_connections", 4000),
  max_rate = integer("max_rate", 20, 1000000),
}
