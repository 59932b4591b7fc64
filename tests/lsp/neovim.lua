-- Works `rushlight lsp` through Neovim's own client. It runs in a campaign from `rushlight new`.

local NPC = "data/npcs/neighbour.ron"
local SCRIPT = "data/dialogue/neighbour.yarn"
local ITEMS = "data/items.ron"
local PATIENCE = 60000

local client = vim.lsp.start_client({ cmd = { vim.env.RUSHLIGHT, "lsp" }, root_dir = vim.fn.getcwd() })

local function wait_for(what, test)
  assert(vim.wait(PATIENCE, test, 10), what .. " never came")
end

local function open(file)
  vim.cmd("hide edit " .. file)
  vim.lsp.buf_attach_client(0, client)
  wait_for("the server", function() return vim.lsp.get_client_by_id(client).initialized end)
end

local function text() return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n") end

-- Types a file over, and leaves the cursor where the `|` is.
local function type_over(marked)
  local lines = vim.split(marked, "\n")
  local cursor = { 1, 0 }
  for row, line in ipairs(lines) do
    local column = line:find("|", 1, true)
    if column then lines[row], cursor = line:gsub("|", ""), { row, column - 1 } end
  end
  vim.api.nvim_buf_set_lines(0, 0, -1, true, lines)
  vim.api.nvim_win_set_cursor(0, cursor)
end

local function ask(method, extra)
  local parameters = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), extra or {})
  local answer = vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, PATIENCE)[client]
  return answer.result, answer.error
end

local function offers(label)
  for _, item in ipairs(ask("completion")) do
    if item.label == label then return item end
  end
  error(label .. " is not offered in " .. text())
end

local function problems(file) return vim.diagnostic.get(vim.fn.bufadd(file)) end

local function has_file(locations, file)
  return #vim.tbl_filter(function(location) return vim.endswith(location.uri, file) end, locations) > 0
end

local function problems_and_a_quick_fix()
  open(NPC)
  local before = 'Npc(name: "🕯 Хейзел 灯", region: '
  type_over(before .. '"st|rat")')
  wait_for("the typo", function() return #problems(NPC) == 1 end)
  local problem = problems(NPC)[1]
  assert(problem.col == #before and problem.end_col == #before + #'"strat"', vim.inspect(problem))
  local line = { line = 0, character = 0 }
  local fixes = ask("codeAction", { range = { start = line, ["end"] = line }, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(fixes[1].edit, "utf-16")
  assert(text() == before .. '"start")', text())
  wait_for("the mend", function() return #problems(NPC) == 0 end)
end

local function half_typed_ron()
  local whole = text()
  type_over('Npc(name: "🕯", reg|\n')
  assert(offers("region").textEdit.newText == "region: ")
  type_over('Npc(name: "🕯", re|gion: "start", present: ')
  assert(ask("hover").contents.value:find("region (required)", 1, true))
  type_over('Npc(present: Not(|) ')
  assert(offers("Item").detail == "item")
  type_over('Npc(name: "🕯", present: Item("ap|ple" ')
  assert(has_file(ask("definition"), ITEMS))
  type_over('Npc(miniature: | ')
  assert(offers("assets/models/king.glb").textEdit.newText == '"assets/models/king.glb"')
  type_over(whole)
end

local function half_typed_yarn()
  open(SCRIPT)
  local whole = text()
  type_over("title: Start\n---\n<<g|i\n===\ntitle: Второй\n---")
  assert(offers("give").detail == "item" and offers("jump"))
  assert(ask("documentSymbol")[2].name == "Второй")
  type_over('title: Start\n---\n-> Да 🕯 <<if item("|a\n')
  assert(offers("apple").textEdit.range.start.character == 20)
  type_over(whole)
end

local function across_files()
  open(ITEMS)
  local whole = text()
  assert(ask("documentSymbol")[1].name == "apple")
  type_over((whole:gsub('"apple"', '"pear"')))
  wait_for("the script's problems", function() return #problems(SCRIPT) > 0 end)
  type_over((whole:gsub('"apple"', '"ap|ple"')))
  wait_for("their end", function() return #problems(SCRIPT) == 0 end)
  assert(has_file(ask("references", { context = { includeDeclaration = false } }), SCRIPT))
  assert(ask("hover").contents.value:find("The item apple, in data/items.ron", 1, true))

  vim.fn.writefile({ 'Npc(name: "Outsider", region: "nowhere")' }, "data/npcs/outsider.ron")
  wait_for("a saved file's problem", function() return #problems("data/npcs/outsider.ron") == 1 end)
  local _, refusal = ask("rename", { newName = "pear" })
  assert(refusal.message:find("Mend the errors first", 1, true))
  vim.fn.delete("data/npcs/outsider.ron")
  wait_for("its end", function() return #problems("data/npcs/outsider.ron") == 0 end)
  vim.cmd("silent! wall")
end

local function rename_with_scenes()
  open("data/campaign.ron")
  type_over((text():gsub("Earn%(10%)", 'Earn(10), Approve("neigh|bour", 1)')))
  assert(has_file(ask("references", { context = { includeDeclaration = true } }), "assets/scenes/start.rgs"))
  vim.lsp.util.apply_workspace_edit(assert(ask("rename", { newName = "widow" })), "utf-16")
  vim.cmd("wall")
end

local is_done, failure = pcall(function()
  problems_and_a_quick_fix()
  half_typed_ron()
  half_typed_yarn()
  across_files()
  rename_with_scenes()
end)
if not is_done then io.stderr:write(tostring(failure), "\n") end
vim.cmd(is_done and "qall!" or "cquit")
