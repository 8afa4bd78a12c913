-- Notes what a saved game takes, unless that would pass the budget or its address's share of it. Games that have
-- expired are let go first.
--
-- KEYS: costs, ends. ARGV: the game's code ('' only to read), its bytes (0 once it is gone; '+N' for N more),
-- for how long, the budget ('' for the one last given), 1 to note it even past the budget, and the address that
-- it counts for unless it has one ('' for none).
-- In costs, `of:CODE` is a game's address and what it adds to `held:ADDRESS`.
-- Returns the time, 1 if it fits, 1 if only the share forbids it, the bytes of all games, and their number.
local function cost(code) return tonumber(redis.call('HGET', KEYS[1], code)) or 0 end
local function holder(code) return (redis.call('HGET', KEYS[1], 'of:' .. code) or ' 0'):match('(%S*) (%d+)') end
local total, code = cost('total'), ARGV[1]
local before = total

local address, counted = holder(code)
if address == '' then address = ARGV[6] end
local held = cost('held:' .. address)

local gone = redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now, 'LIMIT', 0, 500)
local had = cost(code)
for i = #gone, 1, -1 do
  if gone[i] == code then
    table.remove(gone, i)
  else
    local whose, bytes = holder(gone[i])
    total, held = total - cost(gone[i]), held - (whose == address and bytes or 0)
  end
end

local function hold(whose, more)
  local field = 'held:' .. whose
  if whose ~= '' and redis.call('HINCRBY', KEYS[1], field, string.format('%d', more)) <= 0 then
    redis.call('HDEL', KEYS[1], field)
  end
end

local wanted = tonumber(ARGV[2]) + (ARGV[2]:find('^+') and had or 0)
local budget = tonumber(ARGV[4]) or tonumber(redis.call('HGET', KEYS[1], 'budget')) or math.huge
local free = budget - (total - had + wanted)
-- An address grows only while it holds no more than it leaves free. So two leave about a quarter.
local over_share = wanted > had and free >= 0 and held > free
local fits = wanted <= had or (free >= 0 and not over_share)
local noted = fits or ARGV[5] == '1'
if noted and wanted > 0 then
  total = total - had + wanted
  redis.call('HSET', KEYS[1], code, wanted)
  redis.call('ZADD', KEYS[2], now + ARGV[3], code)
  if address ~= '' then redis.call('HSET', KEYS[1], 'of:' .. code, address .. ' ' .. wanted) end
  hold(address, wanted - counted)
elseif noted and had > 0 then
  total = total - had
  gone[#gone + 1] = code
end

local games = redis.call('ZCARD', KEYS[2]) - #gone
local new_budget = games > 0 and ARGV[4] ~= '' and budget ~= cost('budget')
if total ~= before or new_budget or (noted and wanted > 0) then
  redis.call('HSET', KEYS[1], 'total', total)
  if new_budget then redis.call('HSET', KEYS[1], 'budget', ARGV[4]) end
  local last = redis.call('ZRANGE', KEYS[2], -1, -1, 'WITHSCORES')[2] or now
  for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, math.max(0, last - now) + 60000) end
end
for _, each in ipairs(gone) do
  local whose, bytes = holder(each)
  redis.call('HDEL', KEYS[1], each, 'of:' .. each)
  redis.call('ZREM', KEYS[2], each)
  hold(whose, 0 - bytes)
end
return {now, fits and 1 or 0, over_share and 1 or 0, total, games}
