-- Lets a server refuse a WebSocket frame by its header. skynet's library would first read up to 256 KB,
-- and would drop a larger frame's connection without saying why.
local sockethelper = require "http.sockethelper"

local MASKED, LENGTH, LENGTH_IN_2_BYTES, LENGTH_IN_8_BYTES = 0x80, 0x7F, 126, 127
local MASK_BYTES = 4

local frames = {}
local plain_reader = sockethelper.readfunc
local admit_by_fd = {}

local function read_frame(read, admit)
  local header = read(2)
  local length, is_masked = header:byte(2) & LENGTH, header:byte(2) & MASKED ~= 0
  if length == LENGTH_IN_2_BYTES then
    header = header .. read(2)
    length = string.unpack(">I2", header, 3)
  elseif length == LENGTH_IN_8_BYTES then
    length = math.huge
  end
  if not admit(length) then
    error(sockethelper.socket_error)
  end
  local rest = length + (is_masked and MASK_BYTES or 0)
  return rest > 0 and header .. read(rest) or header
end

local function checking_reader(read, admit)
  local unread = ""
  return function(size)
    if unread == "" then
      unread = read_frame(read, admit)
    end
    local bytes = unread:sub(1, size)
    unread = unread:sub(size + 1)
    return bytes
  end
end

-- `websocket.accept` takes its reader from here. The change holds in this service only.
function sockethelper.readfunc(fd, ...)
  local read, admit = plain_reader(fd, ...), admit_by_fd[fd]
  admit_by_fd[fd] = nil
  return admit and checking_reader(read, admit) or read
end

---Call it just before `websocket.accept`. Reading ends at the first frame that is not admitted.
---@param fd integer
---@param admit fun(length: number): boolean
function frames.check(fd, admit)
  admit_by_fd[fd] = admit
end

return frames
