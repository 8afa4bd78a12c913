-- The length of an edition's manifest and pictures. Not every hosted Redis has MEMORY USAGE.
-- KEYS: the edition
local size = 0
for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do size = size + redis.call('HSTRLEN', KEYS[1], name) end
return size
