-- A picture, from whichever edition has it.
-- KEYS: holds
-- ARGV: prefix of the editions' keys, the picture's name
for _, version in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
  local body = redis.call('HGET', ARGV[1] .. version, ARGV[2])
  if body then return body end
end
