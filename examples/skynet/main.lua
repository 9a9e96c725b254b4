-- A Dou Dizhu server: a page for browsers, and the WebSocket behind it.
-- docs/example.md is its manual, and says in which order to read it.
local skynet = require "skynet"
local socket = require "skynet.socket"

local BACKLOG = 1024

---@param host string
---@param port integer
---@param serve fun(fd: integer)
local function listen(host, port, serve)
  local bound, listener = pcall(socket.listen, host, port, BACKLOG)
  assert(bound, ("cannot listen on %s:%d; is the port in use?"):format(host, port))
  socket.start(listener, function(fd)
    skynet.fork(serve, fd)
  end)
end

-- The modules are required here, so that a bad setting stops the server with its cause.
local function start()
  assert(pcall(require, "dkjson"), "dkjson.lua is not on lua_path: install lua-dkjson, or the rock dkjson")
  local settings = require "settings"
  require("saves").prepare_folder()
  require("web.journal").hash_stored_tokens()
  require("qipai.skynet").start()
  listen(settings.host, settings.web_port, require("web.http").serve)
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
