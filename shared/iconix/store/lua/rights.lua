-- KEYS: a name for a key or a channel. ARGV: commands, such as 'hset script|load'.
-- Returns the time, and the commands that this user is known not to be allowed on that name.
local name, denied = KEYS[1], {}

-- The server raises for a wrong number of arguments, or a command that it hides. That is not a denial.
local function is_denied(right)
  local command, subcommand = right:match('^([^|]+)|?(.*)$')
  local words = {command, name, name, name}
  if subcommand ~= '' then words = {command, subcommand, name} end
  if command:find('^eval') then words = {command, '', '1', name} end
  for count = #words, 1, -1 do
    local answered, allowed = pcall(redis.acl_check_cmd, unpack(words, 1, count))
    if answered then return not allowed end
  end
  return false
end

for right in ARGV[1]:gmatch('%S+') do
  if is_denied(right) then denied[#denied + 1] = right end
end
return {now, denied}
