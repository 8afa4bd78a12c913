-- Sets fields of a hash, if one of them still has the value that was read.
--
-- KEYS: the hash. ARGV: that field, its value as read, then fields and values to set.
-- Returns the time, and 1 if they were set.
if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return {now, 0} end
redis.call('HSET', KEYS[1], unpack(ARGV, 3))
return {now, 1}
