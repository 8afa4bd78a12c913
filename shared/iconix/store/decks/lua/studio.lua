-- Commits one change to a studio deck and its costs, if the deck is as it was read and there is room.
-- KEYS: the deck, costs, due, makers, held; for a restore, a hash that has the deck's parts already
-- ARGV: deck id, the stamp that was read ('' for none), the new stamp, the record ('' to delete the deck),
--       whose it is unless that is noted, its bytes in Redis and in the picture store, the budget for each,
--       what to check (nothing, budgets or shares), when it is next due, when its key expires,
--       how many parts to drop, those parts, and then each new part's name and value
-- Returns done, changed or full; or the bytes that its maker may hold, where it would pass that.
local deck, costs, due, makers, held, restored = unpack(KEYS)
local id, record, check, drops = ARGV[1], ARGV[4], ARGV[10], tonumber(ARGV[13])

if (redis.call('HGET', deck, 'stamp') or '') ~= ARGV[2] then return 'changed' end

local function number(key, field) return tonumber(redis.call('HGET', key, field)) or 0 end
local maker, had, had_outside = (redis.call('HGET', makers, id) or ' 0 0'):match('(%S*) (%d+) (%d+)')
if maker == '' then maker, had = ARGV[5], 0 end
local cost, outside = tonumber(ARGV[6]), tonumber(ARGV[7])
local growth, growth_outside = cost - number(costs, id), outside - had_outside

-- An address may hold no more than it leaves free. So two leave a quarter, and no number of them takes all.
local function refusal(more, total, budget, own)
  local free = budget - total - more
  if more <= 0 or check == 'nothing' then return nil end
  if free < 0 then return 'full' end
  if check == 'shares' and own > free then return math.floor((own + free) / 2) end
end
local refused = refusal(growth, number(costs, 'total'), ARGV[8], number(held, maker) + cost - had)
  or refusal(growth_outside, number(held, 'outside'), ARGV[9], number(held, maker .. ' outside') + growth_outside)
if refused then return refused end

-- Removals come first: a Redis out of memory refuses a script only at its first write, and never a removal.
if record == '' then
  redis.call('UNLINK', deck)
  redis.call('HDEL', costs, id)
  redis.call('HDEL', makers, id)
  redis.call('ZREM', due, id)
else
  if restored then redis.call('RENAME', restored, deck) end
  for at = 14, 13 + drops do redis.call('HDEL', deck, ARGV[at]) end
  redis.call('HSET', deck, 'stamp', ARGV[3], 'record', record)
  for at = 14 + drops, #ARGV, 2 do redis.call('HSET', deck, ARGV[at], ARGV[at + 1]) end
  redis.call('PEXPIREAT', deck, ARGV[12])
  redis.call('HSET', costs, id, ARGV[6])
  redis.call('HSET', makers, id, maker .. ' ' .. ARGV[6] .. ' ' .. ARGV[7])
  redis.call('ZADD', due, ARGV[11], id)
end

local function add(key, field, more)
  if redis.call('HINCRBY', key, field, string.format('%d', more)) <= 0 then redis.call('HDEL', key, field) end
end
add(costs, 'total', growth)
add(held, 'outside', growth_outside)
if maker ~= '' then
  add(held, maker, cost - had)
  add(held, maker .. ' outside', ARGV[7] - (tonumber(had) > 0 and had_outside or 0))
end

local life = math.max(redis.call('PTTL', deck), redis.call('PTTL', costs) - 60000, 0)
for _, index in ipairs({costs, due, makers, held}) do
  if redis.call('PTTL', index) < life then redis.call('PEXPIRE', index, life + 60000) end
end
return 'done'
