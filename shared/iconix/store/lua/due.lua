-- Hands a caller the timers that are due by the next tick, and puts them off for a moment so that no other
-- caller does the same work. Only a commit removes a timer: if this caller dies, they come due again.
--
-- A kind of timer that the caller does not know is a later release's. It is left to that release's callers
-- for a while, and then put off for as long, so that with none about it neither costs nor blocks anything.
--
-- KEYS: timers. ARGV: how many at most, for how long, the kinds known (as ' call away '), a tick's length.
-- Returns the time, the next due time (or 0), and a list of {"CODE timer", when it is due}.
local LEFT_ALONE = 2000
local tick = now - now % ARGV[4] + ARGV[4]
local found = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', tick, 'WITHSCORES', 'LIMIT', 0, ARGV[1])
local due, later, again = {}, {}, math.huge
for i = 1, #found, 2 do
  local timer, kind = found[i], found[i]:match(' ([^:]*)') or ''
  local known = ARGV[3]:find(' ' .. kind .. ' ', 1, true)
  if known or found[i + 1] + LEFT_ALONE <= now then
    later[#later + 1] = tick + (known and ARGV[2] or LEFT_ALONE)
    later[#later + 1] = timer
    due[#due + 1] = {timer, tonumber(found[i + 1])}
  else
    again = math.min(again, now + ARGV[2])
  end
end
if #later > 0 then redis.call('ZADD', KEYS[1], unpack(later)) end

local following = redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. tick, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)[2]
again = math.min(again, tonumber(following) or again)
if #found == 2 * ARGV[1] and #due > 0 then again = now end
return {now, again < math.huge and again or 0, due}
