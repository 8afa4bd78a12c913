-- Commits one change to a studio deck and its cost, if the deck is as it was read and there is room.
-- KEYS: the deck, costs, due, what the asker's address has stored today
-- ARGV: deck id, the stamp that was read ('' for none), the new stamp, the record ('' to delete the deck),
--       cost, budget, an address's share (-1: nobody's doing), when it is next due, when its key expires,
--       how many parts to drop, those parts, and then each new part's name and body
-- Returns done, changed, full or share.
local deck, costs, due, address = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local id, record, share, drops = ARGV[1], ARGV[4], tonumber(ARGV[7]), tonumber(ARGV[10])

if (redis.call('HGET', deck, 'stamp') or '') ~= ARGV[2] then return 'changed' end

local function number(value) return tonumber(value) or 0 end
local growth = tonumber(ARGV[5]) - number(redis.call('HGET', costs, id))
local stored = number(redis.call('GET', address))
if share >= 0 and growth > 0 then
  if number(redis.call('HGET', costs, 'total')) + growth > tonumber(ARGV[6]) then return 'full' end
  if stored + growth > share then return 'share' end
end

-- Removals come first: a Redis out of memory refuses a script only at its first write, and never a removal.
if record == '' then
  redis.call('UNLINK', deck)
  redis.call('HDEL', costs, id)
  redis.call('ZREM', due, id)
else
  for at = 11, 10 + drops do redis.call('HDEL', deck, ARGV[at]) end
  redis.call('HSET', deck, 'stamp', ARGV[3], 'record', record)
  for at = 11 + drops, #ARGV, 2 do redis.call('HSET', deck, ARGV[at], ARGV[at + 1]) end
  redis.call('PEXPIREAT', deck, ARGV[9])
  redis.call('HSET', costs, id, ARGV[5])
  redis.call('ZADD', due, ARGV[8], id)
  local life = math.max(redis.call('PTTL', deck), 0)
  for _, index in ipairs({costs, due}) do
    if redis.call('PTTL', index) < life then redis.call('PEXPIRE', index, life + 60000) end
  end
end
if redis.call('HINCRBY', costs, 'total', growth) == 0 then redis.call('HDEL', costs, 'total') end

if share >= 0 and stored + growth <= 0 then
  redis.call('DEL', address)
elseif share >= 0 then
  redis.call('INCRBY', address, growth)
  if stored == 0 then redis.call('EXPIRE', address, 86400) end
end
return 'done'
