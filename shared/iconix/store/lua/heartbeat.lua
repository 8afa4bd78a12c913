-- Renews a gateway's leases, and trades its share for all gateways' shares merged. A lease that has run
-- out is not renewed, since a caller may be sweeping it, unless Redis has been away and no caller can be.
--
-- KEYS: leases, shares, steady, the merged shares.
-- ARGV: a lease's length, the share, how long the keys outlive all gateways, for how long absences are
-- excused, then the leases, of which the first names the share.
-- Returns the time, the leases that have run out, and in MessagePack {the least gateway id, how many are at
-- the menu, some of them}.
local LISTED = 20
local length, leases = tonumber(ARGV[1]), {unpack(ARGV, 5)}
local judging = now >= steady_from(KEYS[3], length)
if ARGV[4] ~= '0' then redis.call('HSET', KEYS[3], 'excused', now + ARGV[4]) end

local lapsed, renewed = {}, {}
for i, ends in ipairs(redis.call('ZMSCORE', KEYS[1], unpack(leases))) do
  if not ends or (judging and tonumber(ends) < now) then
    lapsed[#lapsed + 1] = leases[i]
  else
    renewed[#renewed + 1] = now + length
    renewed[#renewed + 1] = leases[i]
  end
end
if #renewed > 0 then redis.call('ZADD', KEYS[1], unpack(renewed)) end
if renewed[2] == leases[1] then redis.call('HSET', KEYS[2], leases[1], ARGV[2]) end
for i = 1, 3 do redis.call('PEXPIRE', KEYS[i], ARGV[3]) end

-- The newest share of each gateway that is beating, in the order of their ids.
local function shares()
  local stored, newest, ids = redis.call('HGETALL', KEYS[2]), {}, {}
  for i = 1, #stored, 2 do
    local share = cjson.decode(stored[i + 1])
    share.ends = tonumber(redis.call('ZSCORE', KEYS[1], stored[i])) or 0
    local known = newest[share.gateway]
    if share.ends >= (known and known.ends or now + length - 3000) then
      if not known then ids[#ids + 1] = share.gateway end
      newest[share.gateway] = share
    end
  end
  table.sort(ids)
  for i, id in ipairs(ids) do ids[i] = newest[id] end
  return ids
end

local merged = redis.call('GET', KEYS[4])
if not merged then
  local all, count, listed, seen = shares(), 0, {}, {}
  for _, share in ipairs(all) do count = count + share.at_menu end
  for place = 1, LISTED do
    for _, share in ipairs(all) do
      local person = share.listed[place]
      if person and #listed < LISTED and not seen[person.id] then
        listed[#listed + 1], seen[person.id] = person, true
      end
    end
  end
  merged = cmsgpack.pack({all[1] and all[1].gateway or '', count, listed})
  -- Kept longer the more gateways there are, so that the merging does not grow with their square.
  if #all > 2 then redis.call('SET', KEYS[4], merged, 'PX', math.min(400, 10 * #all)) end
end
return {now, lapsed, merged}
