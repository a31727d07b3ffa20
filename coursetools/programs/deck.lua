-- Blocks in; HTML out, with its maths marked for coursetools/render/web/typeset.py.
PAGE_DATA = pandoc.json.decode(io.read("a"), false)
package.path = pandoc.path.join({ pandoc.path.directory(arg[0]), "..", "filters", "?.lua" })
local doc = pandoc.Pandoc(require("course").tree())
for _, filter in ipairs(require("maths")) do doc = doc:walk(filter) end
io.write(pandoc.json.encode(pandoc.write(doc, "html", { wrap_text = "none", highlight_method = "none" })))
