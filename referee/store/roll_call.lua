-- KEYS holds each table's log and roll; ARGV this process's name, how long a word from it holds, and its devices.
-- Everything is a pcall, so that one damaged table or a full Redis doesn't silence the rest.
local process, patience = ARGV[1], tonumber(ARGV[2])
local now = tonumber(redis.call('TIME')[1])
local answers = {}

for at = 1, #KEYS / 2 do
  local log, roll = KEYS[2 * at - 1], KEYS[2 * at]
  local version = redis.pcall('XLEN', log)
  local elsewhere = {}
  if process ~= '' then
    local words = redis.pcall('HGETALL', roll)
    for field = 1, #words, 2 do
      local good_until, devices = string.match(words[field + 1], '^(%d+) (.*)$')
      if not good_until or tonumber(good_until) < now then
        redis.pcall('HDEL', roll, words[field])
      elseif words[field] ~= process then
        table.insert(elsewhere, devices)
      end
    end
    redis.pcall('HSET', roll, process, (now + patience) .. ' ' .. ARGV[at + 2])
    redis.pcall('EXPIRE', roll, patience)
  end
  answers[at] = {type(version) == 'number' and version or -1, table.concat(elsewhere, ' ')}
end
return answers
