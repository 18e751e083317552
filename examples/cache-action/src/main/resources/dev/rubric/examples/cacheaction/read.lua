-- Only the server knows whether the key holds a string or a hash. Asking first would cost a round
-- trip, and the answer could be out of date by the second.
local reply = redis.call('TYPE', KEYS[1])
local kind = reply.ok or reply -- Redis gives a status, and jedis-mock a string.
if kind == 'none' then
  return false
end
if kind == 'string' then
  return {redis.call('GET', KEYS[1]), {}}
end
if #ARGV == 0 then
  return {false, redis.call('HGETALL', KEYS[1])}
end
local found = {}
for _, name in ipairs(ARGV) do
  local value = redis.call('HGET', KEYS[1], name)
  if value then
    table.insert(found, name)
    table.insert(found, value)
  end
end
return {false, found}
