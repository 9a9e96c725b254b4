-- A Dou Dizhu server: a page for browsers, and the WebSocket behind it.
-- docs/example.md is its manual, and says in which order to read it.
local skynet = require "skynet.manager"
local socket = require "skynet.socket"

local BACKLOG = 1024

---Hands the connections to the services in turn.
---@param host string
---@param port integer
---@param services integer[]
local function listen(host, port, services)
  local totals = require "web.totals"
  local bound, listener = pcall(socket.listen, host, port, BACKLOG)
  assert(bound, ("cannot listen on %s:%d; is the port in use?"):format(host, port))
  local accepted = 0
  socket.start(listener, function(fd)
    accepted = accepted + 1
    skynet.send(services[accepted % #services + 1], "lua", "serve", fd, totals.add "connections")
  end)
end

---@param nodes? string[] Each is named by its address.
local function start_robots(nodes)
  if not nodes then
    return require("qipai.skynet").start()
  end
  local addresses = {}
  for _, node in ipairs(nodes) do
    addresses[node] = node
  end
  require("skynet.cluster").reload(addresses)
end

-- The modules are required here, so that a bad setting stops the server with its cause.
local function start()
  assert(pcall(require, "dkjson"), "dkjson.lua is not on lua_path: install lua-dkjson, or the rock dkjson")
  local settings, addresses = require "settings", require "web.addresses"
  require("saves").prepare_folder()
  require("web.journal").hash_stored_tokens()
  require "web.dispatch"(require "web.totals")
  skynet.register(addresses.TOTALS)
  start_robots(settings.robot_nodes)

  skynet.name(addresses.PUZZLES, skynet.newservice "puzzle_service")
  local connection_services = {}
  for number = 1, settings.services do
    skynet.name(addresses.table_service(number), skynet.newservice "table_service")
    connection_services[number] = skynet.newservice "connection_service"
  end
  listen(settings.host, settings.web_port, connection_services)
  local host = settings.host:find ":" and ("[%s]"):format(settings.host) or settings.host
  skynet.error(("Play at http://%s:%d/"):format(host, settings.web_port))
end

skynet.start(function()
  local started, failure = pcall(start)
  if not started then
    io.stderr:write("Cannot start: ", tostring(failure), "\n")
    os.exit(1)
  end
end)
