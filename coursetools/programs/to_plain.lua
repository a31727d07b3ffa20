-- Each Markdown text of a JSON list, as one line of plain text.
-- With a second argument, each formula stays TeX, between the marks of render/web/sections.py.
local filter = { Math = arg[2] and function(maths) return pandoc.Str("\u{2066}" .. maths.text .. "\u{2069}") end }
local texts = pandoc.List(pandoc.json.decode(io.read("a"), false))
io.write(pandoc.json.encode(texts:map(function(text)
  return (pandoc.write(pandoc.read(text, arg[1]):walk(filter), "plain", { wrap_text = "none" }):gsub("[\r\n]+", " "):gsub(" $", ""))
end)))
