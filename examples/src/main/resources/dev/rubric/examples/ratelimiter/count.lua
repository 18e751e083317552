local count = redis.call('INCR', KEYS[1])
-- Only the first request sets the expiry, or a busy caller's window would never end.
if count == 1 then
  redis.call('PEXPIRE', KEYS[1], ARGV[1])
end
return count
