-- Offers an edition under a deck's id, or withdraws the deck, in one step.
-- KEYS: the catalogues of formats 1 and 2, holds, each edition that it was seen to list; unless
--       withdrawing, the upload and the new edition
-- ARGV: those editions' versions (with spaces between), deck id, grace (ms), version ('' to withdraw),
--       summary, fields that the upload must have, most decks, the deck's format
-- Returns added, replaced, unchanged, removed, absent, full or incomplete; or changed, to be asked again.
local holds, upload, new = KEYS[3], KEYS[#KEYS - 1], KEYS[#KEYS]
local id, grace, version, summary = ARGV[2], tonumber(ARGV[3]), ARGV[4], ARGV[5]

local seen, editions = {}, {}
for each in ARGV[1]:gmatch('%S+') do
  seen[#seen + 1] = each
  editions[each] = KEYS[3 + #seen]
end

local entry = redis.call('HGET', KEYS[1], id) or redis.call('HGET', KEYS[2], id)
local old = entry and cjson.decode(entry).version
if old and not editions[old] and redis.call('ZSCORE', holds, old) then return 'changed' end

if version == '' then
  if not old then return 'absent' end
  redis.call('HDEL', KEYS[1], id)
  redis.call('HDEL', KEYS[2], id)
else
  if redis.call('HLEN', upload) ~= tonumber(ARGV[6]) then return 'incomplete' end
  local decks, format = redis.call('HLEN', KEYS[1]) + redis.call('HLEN', KEYS[2]), tonumber(ARGV[8])
  if not old and decks >= tonumber(ARGV[7]) then return 'full' end
  -- First, because a Redis out of memory refuses a script only at its first write.
  redis.call('HSET', KEYS[format], id, summary)
  redis.call('HDEL', KEYS[3 - format], id)
  redis.call('RENAME', upload, new)
  redis.call('PERSIST', new)
  redis.call('ZADD', holds, 'NX', 0, version)
end

if old and editions[old] and old ~= version then
  local now = redis.call('TIME')[1] * 1000
  local held = tonumber(redis.call('ZSCORE', holds, old)) or 0
  redis.call('PEXPIREAT', editions[old], math.max(held, now + grace))
end

for _, each in ipairs(seen) do
  if redis.call('EXISTS', editions[each]) == 0 then redis.call('ZREM', holds, each) end
end

if version == '' then return 'removed' end
if not old then return 'added' end
return old == version and 'unchanged' or 'replaced'
