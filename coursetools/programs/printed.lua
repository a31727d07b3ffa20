-- A JSON list of pages' data and trees in; the Typst of each out. See render/typesetting.py.
ON_PAPER = true
package.path = pandoc.path.join({ pandoc.path.directory(arg[0]), "..", "filters", "?.lua" })
local course

local function through(doc, filters)
  for _, filter in ipairs(filters) do doc = doc:walk(filter) end
  return doc
end

-- The values travel as JSON in a string, so none can be taken for code.
local function call(div)
  if div.classes[1] ~= "template-call" then return end
  local name = ("%s(..json(bytes(%s)))"):format(div.attributes.name, course.typst_string(div.attributes.values))
  if #div.content == 0 then return pandoc.RawBlock("typst", "#" .. name) end
  return course.typst(name, table.unpack(div.content:map(function(part) return part.content end)))
end

-- Pandoc would leave out the alt text.
local function image(picture)
  local about = require("media").photo(picture).attributes
  local values = pandoc.List({ course.site.pictures[picture.src], about["fig-alt"], about.width or "" })
  return pandoc.RawInline("typst", ("#picture(%s);"):format(table.concat(values:map(course.typst_string), ", ")))
end

local function tree(data)
  PAGE_DATA = data
  for _, name in ipairs({ "course", "entries", "media", "schedule", "shortcodes", "blocks", "paper", "page" }) do
    package.loaded[name] = nil -- each holds on to its page's data
  end
  course = require("course")
  local doc = require("media").cell(pandoc.Pandoc(course.tree()):walk({
    RawBlock = function(raw) return raw.format == "markdown" and course.markdown(raw.text) or nil end,
  }))
  doc = through(through(doc, require("marks")), require("blocks"))
  doc = through(doc:walk(require("paper")[1]), require("shortcodes"))
  if data.bibliography then
    doc.meta.references = pandoc.read(data.bibliography, "biblatex").meta.references
    doc.meta["suppress-bibliography"] = true
    doc = pandoc.utils.citeproc(doc)
  end
  local page = require("page")
  return through(doc, {
    page[1], page[2],
    { Math = course.expanded, Image = image, Div = call, Cite = function(cite) return cite.content end },
  }).blocks
end

-- As one document, so that all the maths is spoken in one go.
local all = pandoc.List(pandoc.json.decode(io.read("a"), false)):map(function(data) return pandoc.Div(tree(data)) end)
if course then course.site.expanded = nil end
local set = course and through(pandoc.Pandoc(all), require("maths")).blocks or all
io.write(pandoc.json.encode(set:map(function(div)
  return pandoc.write(pandoc.Pandoc(div.content), "typst", { wrap_text = "none" })
end)))
