-- For wrk: sends prepared requests in turn, and ends with one line of figures.
--
--   wrk -c 64 -d 60s -s bench/requests.lua http://127.0.0.1:8080/api/complete -- bodies.json
--
-- Each line of the file is the body of a POST. Without a file, it sends GET.

local requests = {}
local sent = 0

function init(args)
  if not args[1] then
    requests[1] = wrk.format()
    return
  end
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body)
  end
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

-- Requests a second, the median and 99th percentile in microseconds, and errors of every kind.
function done(summary, latency)
  local e = summary.errors
  print(string.format("figures %f %d %d %d", summary.requests / summary.duration * 1e6,
    latency:percentile(50), latency:percentile(99),
    e.connect + e.read + e.write + e.status + e.timeout))
end
