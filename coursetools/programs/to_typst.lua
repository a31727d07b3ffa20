-- A JSON list of {tex, display} in; for each, the handout's Typst, or false if there is none.
local to_typst = dofile(pandoc.path.join({ pandoc.path.directory(arg[0]), "typst_maths.lua" }))
local request = pandoc.List(pandoc.json.decode(io.read("a")))
io.write(pandoc.json.encode(request:map(function(item) return to_typst(item.tex, item.display) or false end)))
