-- Mends, renames and formats a.sim through Neovim's own client, and saves it.

local function wait_until(what, holds)
  assert(vim.wait(30000, holds), "never came: " .. what)
end

local function ask(method, more)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local _, reply = next(assert(vim.lsp.buf_request_sync(0, method, params, 30000)))
  return assert(reply.result, vim.inspect(reply))
end

local function use()
  wait_until("a diagnostic", function() return #vim.diagnostic.get(0) == 1 end)
  local found = vim.diagnostic.get(0)[1]
  assert(found.code == "unknown-name")
  assert(vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col) == "크긔")

  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
  local range = vim.lsp.util.make_range_params(0, "utf-16").range
  local actions = ask("textDocument/codeAction", { range = range, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
  wait_until("its end", function() return #vim.diagnostic.get(0) == 0 end)

  assert(ask("textDocument/definition").range.start.line == 0)
  assert(ask("textDocument/hover").contents.value:find("let 크기=2", 1, true))
  assert(vim.tbl_contains(vim.tbl_map(function(item) return item.label end, ask("textDocument/completion")), "크기"))
  assert(ask("workspace/executeCommand", actions[2]).text:find("field", 1, true))
  vim.lsp.util.apply_workspace_edit(ask("textDocument/rename", { newName = "size" }), "utf-16")
  local edits = ask("textDocument/formatting", { options = { tabSize = 2, insertSpaces = true } })
  vim.lsp.util.apply_text_edits(edits, vim.api.nvim_get_current_buf(), "utf-16")
  vim.cmd("write")
end

local is_done, why = pcall(use)
io.stderr:write(why or "")
vim.cmd(is_done and "quitall" or "cquit")
