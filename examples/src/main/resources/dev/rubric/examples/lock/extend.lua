if redis.call('GET', KEYS[1]) ~= ARGV[1] then
  return 0
end
-- SET refuses a time of zero or less, where PEXPIRE would free the lock and report success.
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
