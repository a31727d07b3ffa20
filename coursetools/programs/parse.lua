-- A JSON list of Markdown texts in; a JSON list of their Pandoc documents out.
-- A text that holds a YAML block gives false.
local documents = {}
for index, text in ipairs(pandoc.json.decode(io.read("a"))) do
  local read, document = pcall(pandoc.read, text, arg[1])
  documents[index] = read and not next(document.meta) and pandoc.write(document, "json") or "false"
end
io.write("[", table.concat(documents, ","), "]")
