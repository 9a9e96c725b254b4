-- The first service of node.py's nodes. skynet would idle for ever if the real one failed to start.
local skynet = require "skynet"

skynet.start(function()
  if pcall(skynet.newservice, skynet.getenv "first_service") then
    skynet.exit()
  end
  skynet.sleep(50) -- Lets the logger print the cause.
  os.exit(1)
end)
