-- What the glossary derives from its entries; see coursetools/notation/listing.py.
local course = require("course")
local site = course.site
local M = {}

local SHOWN = 6 -- a longer list of formulas is folded
local COLUMNS = { "Symbol", "Say", "Meaning", "Other books" }

local function html(text, ...)
  return pandoc.Inlines(pandoc.RawInline("html", text:format(...)))
end

-- The formulas that give a term's value, or with "uses" the others that have it.
function M.formulas(term, how)
  local ids, links = (site.glossary.formulas[term.id] or {})[how] or {}, pandoc.Inlines({})
  if #ids == 0 then return end
  for index, formula in ipairs(course.named(site.formulas, ids)) do
    if index > 1 then links:extend({ pandoc.Str(";"), pandoc.Space() }) end
    links:insert(pandoc.Link(formula.name, "/reference/index.qmd#" .. formula.id))
  end
  local list = pandoc.Blocks(pandoc.Plain(links))
  return (#ids <= SHOWN or course.is_handout) and list or course.disclosure("uses", "Show the formulas", list)
end

local function first_sentence(inlines)
  local kept = pandoc.Inlines({})
  for index, inline in ipairs(inlines) do
    kept:insert(inline)
    local following = inlines[index + 2]
    local goes_on = following and following.t == "Str" and following.text:match("^[%l%d]")
    if inline.t == "Str" and inline.text:gsub("”$", ""):match("%.$") and not inline.text:match("%.%a%.$") and not goes_on then break end
  end
  return kept
end

local function cells(row)
  local term = course.find(site.terms, "id", row.id)
  return {
    pandoc.Inlines(pandoc.Math("InlineMath", row.tex)),
    pandoc.Inlines(row.say),
    pandoc.Inlines(pandoc.Link(term.name, "/glossary/index.qmd#" .. term.id, "", pandoc.Attr("", { "defined-here" }))),
    first_sentence(course.inlines(term.elsewhere)),
  }
end

local function on_paper(group)
  local parts = pandoc.List({ { pandoc.Plain(group.title) } })
  for _, title in ipairs(COLUMNS) do parts:insert({ pandoc.Plain(title) }) end
  for _, row in ipairs(group.rows) do
    for _, cell in ipairs(cells(row)) do parts:insert({ pandoc.Plain(cell) }) end
  end
  return course.typst("symbol-table", table.unpack(parts))
end

-- It adds the group's letters to `keys`, as links to their first rows.
local function on_the_web(group, keys)
  local line, seen = html('<table><caption>%s</caption><thead><tr>', group.title), {}
  for _, title in ipairs(COLUMNS) do line:extend(html('<th scope="col">%s</th>', title)) end
  line:extend(html("</tr></thead><tbody>"))
  for _, row in ipairs(group.rows) do
    local id = row.letter ~= "" and not seen[row.letter] and "letter_" .. row.letter:gsub("\\", "")
    seen[row.letter] = true
    if id then keys:insert(pandoc.Link(#row.letter == 1 and row.letter or { pandoc.Math("InlineMath", row.letter) }, "#" .. id)) end
    line:extend(id and html('<tr id="%s">', id) or html("<tr>"))
    for index, cell in ipairs(cells(row)) do
      line:extend(html(index == 1 and '<th scope="row">' or "<td>") .. cell .. html(index == 1 and "</th>" or "</td>"))
    end
    line:extend(html("</tr>"))
  end
  return pandoc.Blocks(course.div(pandoc.Plain(line .. html("</tbody></table>")), "symbol-group"))
end

function M.symbols()
  local tables, keys = pandoc.Blocks({}), pandoc.Inlines({})
  for _, group in ipairs(site.glossary.symbols) do
    tables:extend(course.is_handout and on_paper(group) or on_the_web(group, keys))
  end
  if #tables == 0 then return tables end
  local heading = pandoc.Blocks(pandoc.Header(2, "Symbols", pandoc.Attr("all_symbols")))
  if course.is_handout then return heading .. tables end
  local letters = html('<nav aria-label="Symbols by letter">') .. keys .. html("</nav>")
  tables:insert(1, pandoc.Plain(letters))
  return heading .. pandoc.Blocks(course.div(tables, "symbol-table"))
end

return M
