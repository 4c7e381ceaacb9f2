local log, ids, entry, lifetime = KEYS[1], KEYS[2], ARGV[1], ARGV[2]

if redis.call('EXISTS', log) == 1 then return 0 end
-- The write that takes memory comes first: Redis checks its limit only at a script's first write.
redis.call('XADD', log, '1-0', 'entry', entry)
redis.call('PEXPIRE', log, lifetime)
redis.call('DEL', ids)
return 1
