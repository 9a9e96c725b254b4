-- The life of a table: it plays deal after deal, until everybody has gone.
local skynet = require "skynet"
local one_at_a_time = require "skynet.queue"()
local dealing = require "web.dealing"
local seating = require "web.seating"
local settings = require "settings"

local TICKS_BETWEEN_CHECKS = 100

---@param web_table WebTable
local function begin_deal(web_table)
  local record = web_table.record
  seating.prepare_deal(record, function(player)
    return web_table:client_at(player) ~= nil
  end)
  dealing.deal(record, web_table.room)
  web_table:set_record(record)
  web_table:commit()
end

---@param web_table WebTable
---@return integer
local function ticks_until_deal(web_table)
  local last_deal = web_table.card_table
  if not web_table.next_deal_at then
    return TICKS_BETWEEN_CHECKS
  elseif not web_table:is_everybody_ready() then
    return web_table.next_deal_at - skynet.now()
  elseif last_deal and last_deal.game:result().redeal then
    return last_deal.since + 2 * settings.pace - skynet.now() -- Time to read that everybody passed.
  end
  return 0
end

---Does what is due, and returns the ticks until more is.
---@param web_table WebTable
---@return integer
local function advance(web_table)
  if web_table.paused_at or web_table.record.is_unarchived then
    if not web_table:save() then
      return TICKS_BETWEEN_CHECKS
    end
    web_table:broadcast()
  elseif not web_table.record.secret then -- It is saved before its commitment is shown.
    web_table.record.secret = dealing.new_secret()
    web_table:commit()
  elseif web_table:is_dealing() then
    return web_table.card_table:advance()
  else
    local ticks = ticks_until_deal(web_table)
    if ticks > 0 then
      return ticks
    end
    begin_deal(web_table)
  end
  return 0
end

---@param web_table WebTable
local function is_abandoned(web_table)
  local is_recent = skynet.now() - web_table.last_seen < settings.linger
  for player, seat in ipairs(web_table.record.seats) do
    if seat.token_hash and (is_recent or web_table:client_at(player)) then
      return false
    end
  end
  return true
end

---Tables go to the back of the service's mailbox one at a time. So however many robots are due, a person's
---message waits for only one of them.
local function let_messages_go_first()
  one_at_a_time(skynet.yield)
end

---Returns when the table is abandoned. Each change to the table wakes it.
---@param web_table WebTable
return function(web_table)
  while not is_abandoned(web_table) do
    local ticks = advance(web_table)
    if ticks > 0 then
      skynet.sleep(ticks, web_table)
    end
    let_messages_go_first()
  end
end
