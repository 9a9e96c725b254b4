-- A person's name: one that others can see, and cannot take for a robot's.
local MAX_CHARACTERS = 16

-- Ranges of code points.
local SPACES = { { 0x20, 0x20 }, { 0xA0, 0xA0 }, { 0x2000, 0x200A }, { 0x202F, 0x202F }, { 0x3000, 0x3000 } }
-- Joiners, accents, variation selectors and tags: they belong in a name, but are none by themselves.
local MODIFIERS = { { 0x300, 0x36F }, { 0x200C, 0x200D }, { 0xFE00, 0xFE0F }, { 0xE0020, 0xE01EF } }
-- Controls, marks of direction, and letters that are drawn as nothing.
local INVISIBLE = {
  { 0x00, 0x1F }, { 0x7F, 0x9F }, { 0xAD, 0xAD }, { 0x61C, 0x61C }, { 0x115F, 0x1160 }, { 0x1680, 0x1680 },
  { 0x17B4, 0x17B5 }, { 0x180B, 0x180F }, { 0x200B, 0x200B }, { 0x200E, 0x200F }, { 0x2028, 0x202E },
  { 0x205F, 0x206F }, { 0x2800, 0x2800 }, { 0x3164, 0x3164 }, { 0xFEFF, 0xFEFF }, { 0xFFA0, 0xFFA0 },
  { 0xFFF0, 0xFFFB }, { 0x1D173, 0x1D17A }, { 0xE0000, 0xE001F },
}
local FULL_WIDTH, TO_ASCII = { { 0xFF01, 0xFF5E } }, 0x21 - 0xFF01
local ROBOT_WORDS = { robot = true, ["机器人"] = true, ["機器人"] = true }

local names = {}

names.RULE = ("a name has at most %d characters, all visible, and is no robot's"):format(MAX_CHARACTERS)

---@param code integer
---@param ranges integer[][]
local function is_in(code, ranges)
  for _, range in ipairs(ranges) do
    if code >= range[1] and code <= range[2] then
      return true
    end
  end
  return false
end

---What a reader takes the name for, whatever its case, width and spaces.
---@param codes integer[]
local function plain_form(codes)
  local letters = {}
  for _, code in ipairs(codes) do
    if not is_in(code, SPACES) and not is_in(code, MODIFIERS) then
      letters[#letters + 1] = utf8.char(is_in(code, FULL_WIDTH) and code + TO_ASCII or code)
    end
  end
  return table.concat(letters):lower()
end

---Returns the name without the spaces around it, or nil if it is refused. It is empty if none was given.
---@param given any From a client.
---@return string?
function names.read(given)
  local text = given == nil and "" or type(given) == "string" and given:match "^%s*(.-)%s*$"
  if not text or not utf8.len(text) then
    return nil
  end
  local codes = {}
  for _, code in utf8.codes(text) do
    if is_in(code, INVISIBLE) then
      return nil
    elseif #codes > 0 or not is_in(code, SPACES) then
      codes[#codes + 1] = code
    end
  end
  while #codes > 0 and is_in(codes[#codes], SPACES) do
    codes[#codes] = nil
  end
  local plain = plain_form(codes)
  if #codes > MAX_CHARACTERS or #codes > 0 and plain == "" or ROBOT_WORDS[plain:gsub("[%d%p]+$", "")] then
    return nil
  end
  return utf8.char(table.unpack(codes))
end

return names
