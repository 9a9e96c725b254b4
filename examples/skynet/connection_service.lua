-- A service that holds a share of the connections. It knows HTTP and WebSocket, and nothing of cards.
local skynet = require "skynet"
local Connection = require "web.connection"
local addresses = require "web.addresses"
local collect_gradually = require "web.collect_gradually"
local dispatch = require "web.dispatch"
local http = require "web.http"

local requests = {}

---@param fd integer
---@param is_within_limit boolean
function requests.serve(fd, is_within_limit)
  http.serve(fd, is_within_limit)
  if is_within_limit then
    skynet.send(addresses.TOTALS, "lua", "remove", "connections")
  end
end

-- What a table asks of a connection, which may have ended meanwhile.
for _, method in ipairs { "send_text", "set_table_service", "close" } do
  requests[method] = function(fd, ...)
    local connection = Connection.by_fd[fd]
    if connection then
      connection[method](connection, ...)
    end
  end
end

skynet.start(function()
  collect_gradually()
  skynet.fork(Connection.drop_silent_ones)
  dispatch(requests)
end)
