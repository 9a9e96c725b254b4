-- A service that holds a share of the tables. It knows nothing of sockets.
local skynet = require "skynet"
local Client = require "web.client"
local collect_gradually = require "web.collect_gradually"
local commands = require "web.commands"
local dispatch = require "web.dispatch"

local requests = {}

---@param sender { service: integer, fd: integer, language: Language }
---@param message table
function requests.run(sender, message)
  local client = Client.by_fd[sender.fd] or Client.new(sender)
  client:run(commands.run, message)
end

---@param fd integer
function requests.disconnect(fd)
  local client = Client.by_fd[fd]
  if client then
    client.table:disconnect(client)
  end
end

skynet.start(function()
  collect_gradually()
  dispatch(requests)
end)
