-- Stands before every script.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

-- Notes that Redis is in use, and gives the time from which absences may be judged. After a silence of
-- three seconds nobody could have come back, so that time is a whole lease away.
local function steady_from(key, lease)
  local known = redis.call('HMGET', key, 'last', 'from')
  local last, from = tonumber(known[1]) or now, tonumber(known[2]) or 0
  if now - last > 3000 then from = now + lease end
  redis.call('HSET', key, 'last', now, 'from', from)
  return from
end

