-- How a partition is doing. It also keeps the partition's indexes alive.
--
-- KEYS: timers, the rooms of the asking gateway's lease, then a set for each phase.
-- ARGV: how long the keys outlive all gateways, how long a caller holds a timer.
-- Returns the time, and if there is any timer: when the first is due, the rooms in each phase, and the codes
-- of the first few rooms to call. Taking a timer moves its score, so only a room says when its call was due.
local first = redis.call('ZRANGE', KEYS[1], 0, 19, 'WITHSCORES')
if #first == 0 then return {now} end
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[1]) end

local phases, calls = {}, {}
for i = 3, #KEYS do phases[i - 2] = redis.call('SCARD', KEYS[i]) end
for i = 1, #first, 2 do
  if #calls < 3 and first[i + 1] - ARGV[2] <= now and first[i]:find(' call$') then
    calls[#calls + 1] = first[i]:match('^%S+')
  end
end
return {now, tonumber(first[2]), phases, calls}
