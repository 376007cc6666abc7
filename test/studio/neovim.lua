-- Asks `tt lsp` what a person in Neovim would, and prints the answers as JSON.
local seen = {}
local client = vim.lsp.start_client({ cmd = { vim.env.NODE, vim.env.TT, "lsp" }, root_dir = vim.fn.getcwd() })

local function open(file)
  vim.cmd("edit " .. file)
  vim.lsp.buf_attach_client(0, client)
end

local function point_at(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern) > 0, pattern)
  return vim.lsp.util.make_position_params()
end

local function ask(method, params)
  return vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 30000)[client]
end

local function await_errors(count)
  local function errors() return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) end
  assert(vim.wait(30000, function() return #errors() == count end), "errors: " .. #errors())
  return errors()
end

local function run()
  vim.o.hidden = true
  open("game.yaml")
  seen.error = await_errors(1)[1]

  point_at("heigth")
  local params = vim.lsp.util.make_range_params()
  params.context = { diagnostics = {} }
  vim.lsp.util.apply_workspace_edit(ask("codeAction", params).result[1].edit, "utf-16")
  await_errors(0)

  seen.completions = vim.tbl_map(function(item) return item.label end, ask("completion", point_at([[where w\zs]])).result)
  seen.hover = ask("hover", point_at([[\zscount(]])).result.contents.value
  seen.definition = ask("definition", point_at([[count(\zspack]])).result
  params = point_at([[count(\zspack]])
  params.context = { includeDeclaration = true }
  seen.references = #ask("references", params).result
  params.context, params.newName = nil, "height"
  seen.clash = ask("rename", params).error.message
  params.newName = "sack"
  vim.lsp.util.apply_workspace_edit(ask("rename", params).result, "utf-16")
  vim.cmd("silent wall")
end

local ok, why = pcall(run)
io.stdout:write(vim.fn.json_encode(ok and seen or { failure = why }))
vim.lsp.stop_client(client)
vim.cmd("qall!")
