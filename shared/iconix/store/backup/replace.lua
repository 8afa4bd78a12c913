-- Sets a field of a hash, unless it has gone.
-- KEYS: the hash
-- ARGV: the field, its value
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then return end
-- A Redis out of memory refuses a script only at its first write, and never a removal. So it begins with one.
redis.call('HDEL', KEYS[1], '')
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
