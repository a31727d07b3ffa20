-- Give a lesson's displayed equations the meanings of their symbols, which browser/symbols.js shows.
-- coursetools/notation/lessons.py decides them. Each is written once, however many equations have it.
local course = require("course")
local notation = course.site.notation
if course.is_handout or not notation then return {} end

local equations, numbers, meanings = {}, {}, pandoc.Blocks({})

-- Quarto has added the equation's number by now.
local function key(tex)
  return (tex:gsub("%s", ""):gsub("\\tag%b{}$", ""):gsub("\\qquad%(%d+%)$", ""))
end

for tex, rows in pairs(notation.equations) do equations[key(tex)] = rows end

local function meaning(row)
  local term = row.id and course.find(notation.terms, "id", row.id)
  local tex, words = row.tex or term.tex, pandoc.Inlines(row.words or {})
  if term then
    local name = pandoc.Link(term.name, "/glossary/index.qmd#" .. term.id, "", pandoc.Attr("", { "defined-here" }))
    words = pandoc.Inlines({ name, ".", pandoc.Space() }) .. course.inlines(term.meaning):walk({ Link = function(link) return link.content end })
    if term.tex and not row.tex then words:insert(pandoc.Span(" Say: " .. term.say, pandoc.Attr("", { "say" }))) end
  end
  return pandoc.Div({ pandoc.Div(pandoc.Plain(tex and { pandoc.Math("InlineMath", tex) } or {})), pandoc.Div(pandoc.Plain(words)) })
end

local function with_button(maths)
  local rows = maths.mathtype == "DisplayMath" and equations[key(maths.text)]
  if not rows then return end
  local listed = pandoc.List(rows):map(function(row)
    local name = table.concat({ row.id or "", row.tex or "", row.words or "" }, "\n")
    if not numbers[name] then
      numbers[name] = #meanings
      meanings:insert(meaning(row))
    end
    return numbers[name]
  end)
  local button = '<button type="button" class="symbols" aria-label="Symbols of this formula" aria-haspopup="dialog" data-meanings="%s"></button>'
  return { maths, pandoc.RawInline("html", button:format(table.concat(listed, " "))) }
end

local function with_meanings(doc)
  if #meanings == 0 then return end
  doc.blocks:insert(pandoc.Div(meanings, pandoc.Attr("", { "symbol-meanings" }, { hidden = "" })))
  return doc
end

return { { Math = with_button }, { Pandoc = with_meanings } }
