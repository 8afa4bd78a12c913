-- Holds an edition for at least so long, whether it is withdrawn already or only later.
-- KEYS: holds, the edition
-- ARGV: version, milliseconds
local left = redis.call('PTTL', KEYS[2])
if left == -2 then return end

local wanted = tonumber(ARGV[2])
local deadline = (redis.call('TIME')[1] + 1) * 1000 + wanted
if deadline > (tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) or 0) then
  redis.call('ZADD', KEYS[1], deadline, ARGV[1])
end
if left >= 0 and left < wanted then redis.call('PEXPIREAT', KEYS[2], deadline) end
