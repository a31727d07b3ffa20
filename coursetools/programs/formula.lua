-- Records of coursetools/formulas/page.py in; the HTML of each out, with its maths marked for typeset.py.
PAGE_DATA = pandoc.json.decode(io.read("a"), false)
package.path = pandoc.path.join({ pandoc.path.directory(arg[0]), "..", "filters", "?.lua" })
local course, entries = require("course"), require("entries")
local site = course.site

local function raw(html) return pandoc.RawBlock("html", html) end

local function part(id, title, blocks)
  return course.div(pandoc.Blocks(pandoc.Header(2, title, pandoc.Attr(id))) .. pandoc.Blocks(blocks), "formula-part")
end

local function python(text) return pandoc.CodeBlock(text, pandoc.Attr("", { "python" })) end

local function named(item)
  local text = item.markdown and course.inlines(item.markdown):walk({ Link = function(inner) return inner.content end })
    or pandoc.Inlines(item.text)
  return { pandoc.Plain(item.to and pandoc.Link(text, item.to) or text) }
end

local function links(items)
  return course.div(pandoc.BulletList(pandoc.List(items):map(named)), "formula-links")
end

local function symbols(terms)
  return course.div(pandoc.DefinitionList(pandoc.List(terms):map(function(term)
    local name = pandoc.Inlines(pandoc.Link(term.name, "/glossary/index.qmd#" .. term.id))
    if term.tex then name = pandoc.Inlines({ pandoc.Math("InlineMath", term.tex), pandoc.Space() }) .. name end
    local meaning = course.markdown(term.meaning):walk({
      Link = function(link) return pandoc.Link(link.content, (link.target:gsub("^#", "/glossary/index.qmd#"))) end,
    })
    return { name, { meaning } }
  end)), "formula-symbols")
end

local function parts(formula)
  local blocks = pandoc.Blocks({})
  local function add(...) blocks:insert(part(...)) end
  if #formula.symbols > 0 then add("symbols", "What the symbols mean", symbols(formula.symbols)) end
  add("conditions", "When it holds", course.markdown(formula.holds))
  add("fails", "When it fails", course.markdown(formula.avoid))
  add("example", "Worked example", course.markdown(formula.example))
  add("why", "Why", course.markdown(formula.derivation))
  add("python", "In Python", python(formula.python))
  if formula.scipy then add("scipy", formula.library == "SciPy" and "In SciPy" or "In plain NumPy", python(formula.scipy)) end
  add("taught", "Where it is taught and practised", course.div(pandoc.DefinitionList(pandoc.List(formula.places):map(function(row)
    return { pandoc.Inlines(row.label), { { links(row.links) } } }
  end)), "facts"))
  if #formula.related > 0 then add("related", "Related formulas", links(formula.related)) end
  local checks = pandoc.Blocks(pandoc.BulletList(pandoc.List(formula.checks):map(course.markdown)))
  if formula.verify ~= "" then checks:extend(course.disclosure("formula-points", "The test points", pandoc.Blocks(python(formula.verify)))) end
  add("verified", "How it was verified", checks)
  return blocks
end

local function link(element)
  local target = element.target:gsub("^#", "/reference/index.qmd#")
  if target:match("^%a[%w+.-]*:") or target:match("^//") then return end
  local _, page, source, own = course.published_at(target)
  if not page then return element.content end
  local path, rest = target:match("^([^#?]*)(.*)$")
  element.target = own and "../" .. own or (course.offers(source) and path or course.output(path, ".html")):gsub("^/", "../") .. rest
  return element
end

local function page(formula)
  site.formula_pages, site.drafts, site.downloads = formula.formula_pages, formula.site.drafts, formula.site.downloads
  local top, errata = pandoc.Blocks({}), entries.errata(formula)
  if formula.successor then
    local successor = pandoc.Link(formula.successor.text, formula.successor.to)
    top:insert(course.div(pandoc.Para({ pandoc.Strong("Retired."), " Use ", successor, " instead." }), "erratum"))
  end
  top:extend({ course.div(pandoc.Para(pandoc.Math("DisplayMath", formula.tex)), "formula"), raw("<!--buttons-->") })
  if #errata > 0 then top:insert(entries.corrected(formula, "#errata")) end
  local rest = formula.successor and pandoc.Blocks({}) or parts(formula)
  rest:insert(part("errata", "Errata", #errata > 0 and errata or pandoc.Para("None.")))
  local doc = pandoc.Pandoc(top .. pandoc.Blocks(course.div(rest, "formula-parts")))
  doc = doc:walk(require("marks")[1]):walk({
    Link = function(element) return not element.classes:includes("to-errata") and link(element) or nil end,
    Table = function(table)
      table.classes = { "table" }
      return table
    end,
    Image = function(image)
      image.src, image.classes = image.src:gsub("^/", "../"), { "photo" }
      return image
    end,
  })
  if formula.bibliography ~= "" then
    doc.meta.references = pandoc.read(formula.bibliography, "biblatex").meta.references
    doc = pandoc.utils.citeproc(doc)
  end
  for _, filter in ipairs(require("maths")) do doc = doc:walk(filter) end
  return pandoc.write(doc, "html", { wrap_text = "none" })
end

io.write(pandoc.json.encode(pandoc.List(site.records):map(page)))
