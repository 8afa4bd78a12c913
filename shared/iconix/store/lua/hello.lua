-- Makes a connection its token's newest, unless one that was opened later already is.
--
-- A stamp is the time at which its connection was opened, not that of this script: a connection that its
-- client has given up may get here last. Clocks that differ are allowed for, and a stamp from the future,
-- left by another primary, says nothing.
--
-- KEYS: the identity. ARGV: this gateway's channel, how long the identity lives, when the connection opened.
-- Returns the time, the connection's stamp (0 if it is not the newest), the player's name and room, and the
-- channel of the gateway that holds the connection before.
local SLACK = 100
local known = redis.call('HMGET', KEYS[1], 'menu_name', 'room', 'stamp', 'gateway')
local newest, opened = tonumber(known[3]) or 0, tonumber(ARGV[3])
if newest > opened + SLACK and newest < now + SLACK then return {now, 0, false, false, false} end
local stamp = math.max(opened, newest + 1)
redis.call('HSET', KEYS[1], 'stamp', stamp, 'gateway', ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return {now, stamp, known[1], known[2], known[4]}
