-- A picture, from whichever edition has it.
-- KEYS: the editions
-- ARGV: the picture's name
for _, edition in ipairs(KEYS) do
  local body = redis.call('HGET', edition, ARGV[1])
  if body then return body end
end
