-- The id check is in here because a client can't know whether a write whose reply was lost has landed.
local log, ids = KEYS[1], KEYS[2]
local expected, id, entry, lifetime, most_ids = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4], tonumber(ARGV[5])

local version = redis.call('XLEN', log)
if version == 0 then return {'missing', 0} end

local landed = redis.call('HGET', ids, id)
if landed then return {'repeat', tonumber(landed)} end
if version ~= expected then return {'behind', version} end

if entry ~= '' then
  version = version + 1
  redis.call('XADD', log, version .. '-0', 'entry', entry)
  redis.call('PEXPIRE', log, lifetime)
elseif redis.call('HLEN', ids) >= most_ids then
  return {'stored', version}
end
redis.call('HSET', ids, id, version)
local left = redis.call('PTTL', log)
if left > 0 then redis.call('PEXPIRE', ids, left) end -- someone may have made the log last for ever
return {'stored', version}
