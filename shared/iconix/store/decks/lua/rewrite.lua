-- Replaces the text of an edition that is still there, and its summary if it is the one on offer.
-- KEYS: the edition, the catalogues
-- ARGV: deck id, version, deck.json, summary
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'deck.json', ARGV[3]) end
for at = 2, #KEYS do
  local offered = redis.call('HGET', KEYS[at], ARGV[1])
  if offered and offered:find(ARGV[2], 1, true) then redis.call('HSET', KEYS[at], ARGV[1], ARGV[4]) end
end
