-- A kit's data and tree in; out, the blocks that coursetools/kits/model.py describes.
PAGE_DATA = pandoc.json.decode(io.read("a"), false)
package.path = pandoc.path.join({ pandoc.path.directory(arg[0]), "..", "filters", "?.lua" })
local course, media = require("course"), require("media")
local site = course.site

local DRAWN = {
  formulas = function(ids)
    return course.named(site.formulas, ids):map(function(formula)
      return course.div({ pandoc.Para(formula.name), pandoc.Para(pandoc.Math("DisplayMath", formula.tex)) }, "formula")
    end)
  end,
  terms = function(ids)
    return course.named(site.terms, ids):map(function(term)
      return pandoc.Para(pandoc.Inlines({ pandoc.Strong(term.name .. "."), pandoc.Space() }) .. course.inlines(term.meaning))
    end)
  end,
}

local function shortcodes(paragraph)
  local blocks, words = pandoc.Blocks({}), pandoc.Inlines({})
  local function flush()
    if words:find_if(function(word) return word.t ~= "Space" and word.t ~= "SoftBreak" end) then blocks:insert(pandoc[paragraph.t](words)) end
    words = pandoc.Inlines({})
  end
  for _, inline in ipairs(paragraph.content) do
    local name, ids = course.shortcode(inline)
    if name == "meta" then
      words:extend(course.inlines(site.settings[ids[1]:match("%.(.*)")]))
    elseif name then
      flush()
      blocks:extend(DRAWN[name](ids))
    else
      words:insert(inline)
    end
  end
  flush()
  return blocks
end

-- Each block is a step, and so is each item of a list.
local function steps(blocks)
  local found = pandoc.Blocks({})
  for _, block in ipairs(blocks) do
    local is_list = block.t == "BulletList" or block.t == "OrderedList"
    for index, item in ipairs(is_list and block.content or { block }) do
      local one = block.t == "BulletList" and pandoc.BulletList({ item })
        or is_list and pandoc.OrderedList({ item }, pandoc.ListAttributes(block.start + index - 1, block.style, block.delimiter))
      found:insert(course.div({ one or item }, "step"))
    end
  end
  return found
end

local function beside(blocks)
  local picture, words = pandoc.Blocks({}), pandoc.Blocks({})
  for _, block in ipairs(blocks) do
    local is_picture = #picture == 0 and block.t == "Para" and block.content[1].t == "Image"
    table.insert(is_picture and picture or words, block)
  end
  return pandoc.Blocks({ course.div(picture, "picture"), course.div(words, "words") })
end

local function div(element)
  local class = element.classes[1]
  if class == "chunk" or class == "as-typed" or class == "fact" then return element.content end
  if class == "results" then return media.cell(element).content end
  if class == "steps" then element.content = steps(element.content) end
  if class == "beside" then element.content = beside(element.content) end
  if class == "wrong" or class == "right" then
    element.content = course.with_lead(element.content, class == "wrong" and "Wrong." or "Right.")
  end
  return element
end

local function link(element)
  if element.target:match("^%a[%w+.-]*:") or element.target:match("^#") then return end
  local _, page, source, own = course.published_at(element.target)
  if not page then return element.content end
  if own then return pandoc.Link(element.content, "/" .. own) end
  element.target = "/" .. (course.offers(source) and source or course.output(page, ".html")) .. element.target:match("^[^#?]*(.*)$")
  return element
end

local doc = pandoc.Pandoc(pandoc.Blocks(pandoc.Plain(course.inlines(site.heading))) .. course.tree())
doc = doc:walk({ RawBlock = function(raw) return raw.format == "markdown" and course.markdown(raw.text) or nil end })
doc = doc:walk({ Para = shortcodes, Plain = shortcodes }):walk({ Image = media.photo }):walk(require("marks")[1])
doc = doc:walk({
  Image = function(image) return pandoc.Image(image.attributes["fig-alt"], image.src) end,
  Figure = function(figure) return pandoc.Para(pandoc.utils.blocks_to_inlines(figure.content)) end,
  Table = function(table)
    table.colspecs = pandoc.List(table.colspecs):map(function(column) return { column[1] } end)
    return table
  end,
  Span = function(span) return span.content end,
  Link = link,
  Div = div,
})
io.write(pandoc.json.encode(doc.blocks))
