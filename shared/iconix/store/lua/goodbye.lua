-- Lets go of the identity of someone who leaves without a seat, unless a newer connection has it.
--
-- KEYS: the identity. ARGV: the connection's stamp, how long a chosen name is kept.
local known = redis.call('HMGET', KEYS[1], 'menu_name', 'stamp')
if known[2] == ARGV[1] then
  redis.call('HDEL', KEYS[1], 'room', 'gateway', 'name')
  redis.call('PEXPIRE', KEYS[1], known[1] and ARGV[2] or 0)
end
return {now}
