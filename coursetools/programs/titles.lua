-- Titles in Markdown in; the HTML of each out, as a page's filters write it.
PAGE_DATA = pandoc.json.decode(io.read("a"), false)
package.path = pandoc.path.join({ pandoc.path.directory(arg[0]), "..", "filters", "?.lua" })
local course = require("course")

local LETTERS = { ["&lt;"] = "<", ["&gt;"] = ">", ["&amp;"] = "&" }

-- A title comes escaped for HTML, which Markdown undoes everywhere but here.
local function unescaped(element)
  element.text = element.text:gsub("&%a+;", LETTERS)
  return element
end

local function html(title)
  local inlines = course.inlines("x " .. title) -- after a word, "1. Data" is no list
  local doc = pandoc.Pandoc(pandoc.Plain({ table.unpack(inlines, 3) }))
  doc = doc:walk({ Math = unescaped, Code = unescaped }):walk(require("marks")[1])
  for _, filter in ipairs(require("maths")) do doc = doc:walk(filter) end
  return (pandoc.write(doc, "html", { wrap_text = "none" }):gsub("\n$", ""))
end

io.write(pandoc.json.encode(pandoc.List(course.site.titles):map(html)))
