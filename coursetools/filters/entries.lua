-- Glossary terms, confused pairs and formulas, as blocks.
-- A name is plain text; the other fields are Markdown.
local course = require("course")
local glossary = require("glossary")
local site = course.site
local M = {}

local function term_link(term)
  return pandoc.Link(term.name, "/glossary/index.qmd#" .. term.id, "", pandoc.Attr("", { "defined-here" }))
end

local function symbol(term)
  return pandoc.Math("InlineMath", term.tex)
end

local function equation(tex)
  return pandoc.Para(pandoc.Math("DisplayMath", tex))
end

local function line(parts)
  local inlines = pandoc.Inlines({})
  for index, part in ipairs(parts) do
    inlines:extend(pandoc.Inlines(index > 1 and "; " or {}) .. pandoc.Inlines(part))
  end
  return #inlines > 0 and pandoc.Blocks(pandoc.Plain(inlines)) or nil
end

-- The filter box searches these, besides an entry's name and formula.
local function findable(blocks)
  return blocks and pandoc.Blocks(course.div(blocks, "findable"))
end

local function week(number)
  local taught = site.taught_in[number:match("^0*(.*)")]
  local page = course.find(site.weeks, "path", taught)
  return findable(line({ page and { course.week_link(page) } or taught or tonumber(number) and "Week " .. number or "A further topic" }))
end

-- A definition list of the rows that have any content.
local function facts(rows)
  local items = pandoc.List()
  for index, row in ipairs(rows) do
    local content = type(row[2]) == "string" and course.markdown(row[2]) or row[2]
    if content and course.is_handout then
      items:extend(course.typst(index < #rows and index > #rows - 4 and "fact(sticky: true)" or "fact", { pandoc.Plain(row[1]) }, content))
    elseif content then
      items:insert({ pandoc.Inlines(row[1]), { content } })
    end
  end
  return course.div(course.is_handout and items or pandoc.DefinitionList(items), "facts")
end

local function code(text, language)
  return pandoc.Blocks(pandoc.CodeBlock(text, pandoc.Attr("", { language })))
end

function M.errata(formula)
  return pandoc.Blocks(pandoc.List(formula.errata or {}):map(function(erratum)
    local lead = pandoc.Strong("Erratum, " .. erratum.date .. ".")
    local blocks = pandoc.Blocks(pandoc.Para(pandoc.Inlines({ lead, pandoc.Space() }) .. course.inlines(erratum.note)))
    if (erratum.was or "") ~= "" then blocks:extend({ pandoc.Para("It was published as:"), equation(erratum.was) }) end
    return course.div(blocks, "erratum")
  end))
end

function M.corrected(formula, target)
  local link = pandoc.Link("errata", target, "", pandoc.Attr("", { "to-errata" }))
  local latest = pandoc.List(formula.errata):map(function(erratum) return erratum.date end)
  latest:sort()
  return course.div(pandoc.Para({ "Corrected on " .. latest[#latest] .. ". See the ", link, "." }), "erratum")
end

-- On the web, a formula that has a page of its own is listed in brief.
function M.own_page(record)
  return not course.is_handout and site.formula_pages[record.id] and "/" .. site.formula_pages[record.id]
end

function M.retired(record, records)
  local successor = course.find(records, "id", record.retired)
  local link = pandoc.Link(successor.name, "#" .. successor.id)
  local notice = pandoc.Para({ pandoc.Strong("Retired."), " Use ", link, " instead." })
  return pandoc.Blocks({ course.div(notice, "erratum"), record.tex and equation(record.tex) }) .. M.errata(record)
end

function M.term(term)
  return course.markdown(term.meaning) .. pandoc.Blocks(facts({
    { "Symbol", term.tex and findable(line({ { symbol(term) } })) },
    { "Say", findable(line({ term.say })) },
    { "Example", term.example },
    { "Other books", findable(course.markdown(term.elsewhere)) },
    { "Given by", glossary.formulas(term, "gives") },
    { "Used in", glossary.formulas(term, "uses") },
    { "Introduced in", week(term.week) },
  }))
end

function M.pair(pair)
  local sides = pandoc.List()
  for index, term in ipairs(course.named(site.terms, pair.terms)) do
    local text = course.markdown(index == 1 and pair.first or pair.second)
    sides:insert(course.div(pandoc.Blocks(pandoc.Para(pandoc.Strong(term_link(term)))) .. text, "side"))
  end
  if course.is_handout then sides = course.typst("pair", { sides[1] }, { sides[2] }) end
  return pandoc.Blocks({ course.div(sides, "pair"), facts({ { "Example", pair.example } }) })
end

function M.formula(formula)
  local symbols = course.named(site.terms, formula.symbols):map(function(term)
    return term.tex and { term_link(term), pandoc.Str(",\u{a0}"), symbol(term) } or { term_link(term) }
  end)
  local weeks = pandoc.List(formula.used_in):map(function(path)
    return { course.week_link(course.find(site.weeks, "path", path)) }
  end)
  local checked = "As displayed, this formula agrees with the course's code at several test points."
  local shown = course.is_handout and course.typst("lead-in", { equation(formula.tex) })
    or pandoc.Blocks(course.div(equation(formula.tex), "formula"))
  if M.own_page(formula) then
    return shown .. pandoc.Blocks(formula.errata and M.corrected(formula, M.own_page(formula) .. "#errata") or {})
  end
  return shown .. M.errata(formula) .. pandoc.Blocks(facts({
    { "Symbols", findable(line(symbols)) },
    { "Holds when", formula.holds },
    { "Take care", formula.avoid },
    { "Why", formula.derivation },
    { "Example", formula.example },
    { "In Python", code(formula.python, "python") },
    formula.unverified and { "Not verified", formula.unverified } or { "Verified", checked },
    #weeks > 0 and { "Used in", findable(line(weeks)) } or { "Belongs to", week(formula.week) },
    { "Id", line({ { pandoc.Link(pandoc.Code(formula.id), "#" .. formula.id) } }) },
  }))
end

-- The short forms that a week draws in.

function M.vocabulary(terms)
  return course.div(pandoc.DefinitionList(terms:map(function(term)
    local name = pandoc.Inlines(term_link(term))
    if term.tex then name:extend({ pandoc.Str(","), pandoc.Space(), symbol(term) }) end
    return { name, { course.markdown(term.meaning) } }
  end)), "vocabulary")
end

function M.card(formula)
  local name = pandoc.Strong(pandoc.Link(formula.name, "/reference/index.qmd#" .. formula.id))
  local holds = course.inlines("*Holds when:* " .. formula.holds)
  if course.is_handout then
    local title = pandoc.Plain(pandoc.Inlines({ name, ".", pandoc.Space() }) .. holds)
    return course.typst("formula-card", { title }, { equation(formula.tex) })
  end
  return pandoc.Blocks(course.div({ pandoc.Para(name), equation(formula.tex), pandoc.Para(holds) }, "formula"))
end

function M.in_brief(formula)
  local name = pandoc.Plain(pandoc.Link(formula.name, "/reference/index.qmd#" .. formula.id))
  local id = pandoc.Plain(pandoc.Code(formula.id))
  if course.is_handout then
    return course.typst("sheet-card", { name }, { pandoc.Plain(formula.id) }, { equation(formula.tex) })
  end
  return pandoc.Blocks(course.div({ course.div({ name, id }, "brief-name"), equation(formula.tex) }, "brief"))
end

return M
