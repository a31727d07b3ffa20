-- What the filters share: the data that coursetools/render/sitedata.py writes, and small builders.
local M = { site = PAGE_DATA, is_handout = ON_PAPER or not PAGE_DATA and quarto.doc.is_format("typst") }

-- Each walk of a tree leaves garbage. Collecting it as often as Lua does took a quarter of a render.
collectgarbage("incremental", 800)

if not M.site then -- under Quarto, to which `build` hands each page as a notebook that has been run
  -- Started ahead of a save, we wait for a line. If the preview has gone, the input ends instead.
  if os.getenv("COURSE_WAIT") == "yes" and not io.read() then os.exit(1) end
  local root = quarto.project.directory
  local page = pandoc.path.make_relative(quarto.doc.input_file, root):gsub("%.ipynb$", ".qmd")
  local file = assert(io.open(pandoc.path.join({ root, ".course", "pages", page .. ".json" })))
  M.site = pandoc.json.decode(file:read("a"), false)
  file:close()
end
M.page = M.site.page

function M.tree()
  local version = "[" .. tostring(PANDOC_API_VERSION):gsub("%.", ",") .. "]"
  return pandoc.read(('{"pandoc-api-version":%s,"meta":{},"blocks":%s}'):format(version, M.site.tree), "json").blocks
end

function M.output(page, suffix)
  return (page:gsub("%.qmd$", suffix))
end

function M.offers(path)
  return path == M.site.wheel or pandoc.List(M.site.downloads):includes(path)
end

-- What a lesson's class kit offers, each as {text, address}.
function M.kit_of(lesson)
  local name = M.output(pandoc.path.filename(lesson), "")
  if not M.offers("slides/" .. name .. ".pdf") then return pandoc.List() end
  local files = pandoc.List({ { "Slides", "slides/" .. name .. ".html" }, { "Slides (PDF)", "slides/" .. name .. ".pdf" } })
  if M.offers("worksheets/" .. name .. ".pdf") then files:insert({ "Class sheet", "worksheets/" .. name .. ".pdf" }) end
  return files
end

local OF_THE_COURSE = {
  ["downloads/course.pdf"] = "book.pdf", ["glossary/index.pdf"] = "glossary.pdf", ["reference/index.pdf"] = "formula-reference.pdf",
  ["reference/sheet.pdf"] = "formula-sheet.pdf", ["reference/tables.pdf"] = "statistical-tables.pdf",
  ["syllabus.pdf"] = "syllabus.pdf", ["schedule.ics"] = "schedule.ics", ["reference/formulas.json"] = "formulas.json",
  ["reference/formulas.bib"] = "formulas.bib", ["reference/formulas.csl.json"] = "formulas.csl.json",
}
local OF_A_LESSON = {
  weeks = { pdf = "handout", ipynb = "notebook" }, topics = { pdf = "handout", ipynb = "notebook" },
  labs = { ipynb = "lab" }, slides = { pdf = "slides" }, worksheets = { pdf = "class-sheet" },
}

-- The name under which a reader saves a download, since many addresses end alike. "" keeps the file's own.
function M.saved_as(path)
  if OF_THE_COURSE[path] then
    local title = pandoc.text.lower(M.site.title):gsub("[\0-/:-@[-`{-\127]+", "-") -- ASCII but letters and digits
    return ((title .. "-" .. OF_THE_COURSE[path]):gsub("%-+", "-"):gsub("^%-", ""))
  end
  local folder, name, suffix = path:match("^([^/]+)/(.+)%.(%w+)$")
  local kind = (OF_A_LESSON[folder] or {})[suffix]
  return kind and ("%s-%s.%s"):format(pandoc.path.filename(name), kind, suffix) or ""
end

-- The project path that a link names, such as glossary/index.qmd.
local function resolve(path)
  local parts = pandoc.List()
  local base = path:sub(1, 1) == "/" and "" or pandoc.path.directory(M.page)
  for part in (base .. "/" .. path):gmatch("[^/]+") do
    if part == ".." then parts:remove() elseif part ~= "." then parts:insert(part) end
  end
  return table.concat(parts, "/")
end

-- A link's full address, if the site has one; then the page and the file that it names, unless a draft;
-- and for a link to an entry of the reference, the address of that formula's own page.
function M.published_at(link)
  local path, rest = link:match("^([^#?]*)(.*)$")
  local target = resolve(path)
  local source = target:gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end)
  local page = source:gsub("%.html$", ".qmd")
  if path == "" or pandoc.List(M.site.drafts):includes((page:gsub("^worksheets/(.*%.pdf)$", "slides/%1"):gsub("%.pdf$", ".qmd"):gsub("%.ipynb$", ".qmd"))) then return "" end
  local address = M.offers(source) and target or M.output(target, ".html")
  local own = page == "reference/index.qmd" and (M.site.formula_pages or {})[rest:sub(2)] or nil
  return M.site.url ~= "" and M.site.url .. "/" .. (own or address .. rest) or "", page, source, own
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

-- Captions and titles are read again here, so their maths still has the author's macros in it.
function M.expanded(maths)
  maths.text = (M.site.expanded or {})[maths.text] or maths.text
  return maths
end

function M.markdown(text)
  return pandoc.read(text, M.site.dialect).blocks
end

function M.inlines(text)
  return pandoc.utils.blocks_to_inlines(M.markdown(text))
end

function M.div(content, class, id)
  return pandoc.Div(content, pandoc.Attr(id or "", { class }))
end

function M.with_lead(blocks, lead)
  local inlines = pandoc.Inlines({ pandoc.Strong(lead), pandoc.Space() })
  if blocks[1] and (blocks[1].t == "Para" or blocks[1].t == "Plain") then
    blocks[1] = pandoc.Para(inlines .. blocks[1].content)
  else
    blocks:insert(1, pandoc.Para(inlines))
  end
  return blocks
end

-- Its name and arguments, if this is a shortcode; see coursetools/reading/pandoc.py.
function M.shortcode(inline)
  if inline.t ~= "RawInline" or inline.format ~= "_" then return end
  local words = pandoc.List()
  for word in inline.text:sub(4, -4):gmatch("[^%s\"']+") do words:insert(word) end
  return words:remove(1), words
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
