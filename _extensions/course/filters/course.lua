-- What the filters share: the data that coursetools/render/sitedata.py writes, and small builders.
local M = {}

local root = quarto.project.directory
-- `build` hands Quarto each page as a notebook that has been run.
M.page = pandoc.path.make_relative(quarto.doc.input_file, root):gsub("\\", "/"):gsub("%.ipynb$", ".qmd")
M.is_handout = quarto.doc.is_format("typst")

local file = assert(io.open(pandoc.path.join({ root, ".course", "pages", M.page .. ".json" })))
M.site = pandoc.json.decode(file:read("a"), false)
file:close()

function M.output(page, suffix)
  return (page:gsub("%.qmd$", suffix))
end

function M.offers(path)
  return path == M.site.wheel or pandoc.List(M.site.downloads):includes(path)
end

function M.typst_string(text)
  return '"' .. text:gsub('[\\"]', "\\%0"):gsub("%c", " ") .. '"'
end

-- The first record of a list that has this value in this field.
function M.find(records, field, value)
  return (pandoc.List(records):find_if(function(record) return record[field] == value end))
end

function M.named(records, ids)
  return pandoc.List(ids):map(function(id) return M.find(records, "id", pandoc.utils.stringify(id)) end)
end

function M.markdown(text)
  return pandoc.read(text, "markdown+tex_math_single_backslash").blocks
end

function M.inlines(text)
  return pandoc.utils.blocks_to_inlines(M.markdown(text))
end

function M.div(content, class, id)
  return pandoc.Div(content, pandoc.Attr(id or "", { class }))
end

function M.week_link(week)
  return pandoc.Link(M.inlines(week.title), "/" .. week.path)
end

function M.disclosure(class, summary, content)
  local open = ('<details class="%s"><summary>%s</summary>'):format(class, summary)
  return pandoc.Blocks(pandoc.RawBlock("html", open))
    .. content
    .. pandoc.Blocks(pandoc.RawBlock("html", "</details>"))
end

-- Hand blocks to a function of the handout's template. Only our own names go into raw Typst.
function M.typst(name, ...)
  local blocks = pandoc.Blocks({})
  for index, content in ipairs({ ... }) do
    blocks:insert(pandoc.RawBlock("typst", index == 1 and "#" .. name .. "[" or "]["))
    blocks:extend(content)
  end
  blocks:insert(pandoc.RawBlock("typst", "]"))
  return blocks
end

-- Stop the render. `build` picks this line out of Quarto's output.
function M.fail(place, message)
  io.stderr:write("course fault: ", place or (M.page .. ":1: "), message:gsub("%s+", " "), "\n")
  os.exit(1)
end

return M
