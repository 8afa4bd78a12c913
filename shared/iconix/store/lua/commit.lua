-- The one way to change a room. It knows no rule.
--
-- KEYS: every key that the commits touch, all of one partition.
-- ARGV: PUBLISH or SPUBLISH, and a MessagePack list of commits, each all or nothing:
--   1 the room's key, which is also its channel
--   2 the time after which the commit is too late
--   3 the position that the room must have, or ''
--   4 'position' and the guarded fields, and 5 the revision that each of those must have ('' for absent)
--   6 fields and values to set
--   7 other commands to run, 8 the new revision, and 9 the message to publish; a mark has none of these
--
-- Returns the time, then for each commit one of:
--   1                                  done, with nothing published
--   {1, position before, position}     done and published
--   {0, position, field, value, ...}   not done; these guarded fields differ
--
-- Lua does not roll back, so every check comes first and the publish last. Each commit's first write is an
-- HSET where it grows the room: a full Redis refuses a script only at its first write.
local call, sub, min, publish = redis.call, string.sub, math.min, ARGV[1]
-- `unpack` takes a few thousand values at most.
local CHUNK = 1000

local function check(key, deadline, pinned, fields, revisions)
  local position, stale
  for first = 0, #fields - 1, CHUNK do
    local values = call('HMGET', key, unpack(fields, first + 1, min(first + CHUNK, #fields)))
    position = position or values[1] or ''
    for n = first == 0 and 2 or 1, #values do
      if (values[n] and sub(values[n], 1, 8) or '') ~= revisions[first + n - 1] then
        stale = stale or {0, position}
        stale[#stale + 1] = fields[first + n]
        stale[#stale + 1] = values[n]
      end
    end
  end
  if now > deadline or (pinned ~= '' and pinned ~= position) then stale = stale or {0, position} end
  return position, stale
end

-- Rights can be taken away while the game runs, and half a new room would never be cleared up.
local function require_rights(key, commands)
  for _, command in ipairs({{publish, key, ''}, unpack(commands)}) do
    local answered, allowed = pcall(redis.acl_check_cmd, unpack(command))
    if answered and not allowed then error({err = 'NOPERM ' .. command[1]}) end
  end
end

local replies = {now}
for i, commit in ipairs(cmsgpack.unpack(ARGV[2])) do
  local key, deadline, pinned, fields, revisions, sets, commands, revision, message = unpack(commit)
  local position, stale = check(key, deadline, pinned, fields, revisions)
  local reply = stale or 1
  if not stale then
    if message then
      if position == '' then require_rights(key, commands) end
      reply = {1, position, (tonumber(position:match('^%d+')) or 0) + 1 .. ':' .. revision}
      sets[#sets + 1] = 'position'
      sets[#sets + 1] = reply[3]
    end
    for first = 0, #sets - 1, CHUNK do call('HSET', key, unpack(sets, first + 1, min(first + CHUNK, #sets))) end
    for n = 1, commands and #commands or 0 do call(unpack(commands[n])) end
    if message then call(publish, key, position .. ' ' .. reply[3] .. ' ' .. message) end
  end
  replies[i + 1] = reply
end
return replies
