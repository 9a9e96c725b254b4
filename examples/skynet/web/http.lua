-- The web port: it serves the files of page/, and hands /ws over to connection.lua.
local skynet = require "skynet"
local socket = require "skynet.socket"
local httpd = require "http.httpd"
local sockethelper = require "http.sockethelper"
local url = require "http.url"
local Connection = require "web.connection"
local settings = require "settings"

local PAGE_FOLDER = package.searchpath("web.http", package.path):gsub("web/http%.lua$", "page/")
local MAX_BODY_BYTES = 0
local TICKS_WHEN_FULL = 100
local CONTENT_TYPES = {
  html = "text/html; charset=utf-8",
  css = "text/css; charset=utf-8",
  js = "text/javascript; charset=utf-8",
  svg = "image/svg+xml",
}

local http = {}

local function respond(fd, status, body, content_type)
  httpd.write_response(sockethelper.writefunc(fd), status, body, {
    ["content-type"] = content_type or "text/plain; charset=utf-8",
    ["content-security-policy"] = "default-src 'self'; connect-src ws: wss:; frame-ancestors 'none'",
    ["x-content-type-options"] = "nosniff",
    ["cache-control"] = "no-cache",
    ["connection"] = "close",
  })
end

local function send_file(fd, path)
  local name, ending = (path == "/" and "/index.html" or path):match "^/([%w_]+%.(%a+))$"
  local file = CONTENT_TYPES[ending] and io.open(PAGE_FOLDER .. name, "rb")
  if not file then
    return respond(fd, 404, "There is no such file.\n")
  end
  local text = file:read "a"
  file:close()
  respond(fd, 200, text, CONTENT_TYPES[ending])
end

---Any site can have its visitors' browsers open a WebSocket here, but they name that site as the origin.
---A site can also point its own domain at this machine, so a domain must be listed in `origins`.
local function is_allowed(origin, host)
  if origin == nil then
    return true -- Not a browser.
  elseif host == nil then
    return false
  end
  local name = host:gsub(":%d+$", "")
  local is_address = name == "localhost" or name:find "^[%d.]+$" or name:find "^%[[%x:]+%]$"
  return settings.origins[origin] or is_address and origin == "http://" .. host
end

---Returns what `httpd.read_request` does, or nothing if the request has not come within `ticks`.
local function read_request(fd, ticks)
  local has_come = false
  skynet.timeout(ticks, function()
    if not has_come then
      socket.shutdown(fd)
    end
  end)
  local status, target, method, header = httpd.read_request(sockethelper.readfunc(fd), MAX_BODY_BYTES)
  has_come = true
  return status, target, method, header
end

---A header that comes on several lines means the same as one list, but skynet makes a table of it.
---@param header table<string, string|string[]>
local function join_repeated(header)
  for name, value in pairs(header) do
    header[name] = type(value) == "table" and table.concat(value, ", ") or value
  end
end

---@param fd integer
---@param is_full boolean
local function answer(fd, is_full)
  -- Even a refused request is read, or the client could miss the answer.
  local status, target, method, header = read_request(fd, is_full and TICKS_WHEN_FULL or settings.silence)
  if is_full then
    return respond(fd, 503, "The server has too many connections. Try again later.\n")
  elseif status ~= 200 then
    return respond(fd, status or 400, "The request is malformed or too large.\n")
  elseif method ~= "GET" then
    return respond(fd, 405, "Only GET is served.\n")
  end
  join_repeated(header)
  local path, query = target:match "([^?]*)%??(.*)"
  if path ~= "/ws" then
    send_file(fd, path)
  elseif not is_allowed(header.origin, header.host) then
    respond(fd, 403, "This origin is not allowed: list it in the server's `origins`.\n")
  else
    local parsed, parameters = pcall(url.parse_query, query)
    local language = parsed and parameters.language == "zh" and "zh" or "en"
    Connection.serve(fd, { method = method, url = target, header = header }, language)
  end
end

---However the connection ends, its socket is closed.
---@param fd integer
---@param is_within_limit boolean
function http.serve(fd, is_within_limit)
  if not socket.start(fd) then
    return
  end
  local served, failure = xpcall(answer, debug.traceback, fd, not is_within_limit)
  if not served then
    skynet.error(failure)
  end
  socket.close(fd)
end

return http
