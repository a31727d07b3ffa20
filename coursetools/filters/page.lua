-- Point links where each output needs them, and add what surrounds a lesson.
local course = require("course")
local site = course.site

local tips, used = 0, {}

-- Outside the glossary and the reference, a link to a term carries the term's meaning.
local defines = not (course.page:match("^glossary/") or course.page:match("^reference/"))
local function with_definition(element, id)
  local term = course.find(site.terms, "id", id)
  if not (term and term.meaning) or element.classes:includes("defined-here") then return end
  tips = tips + 1
  element.attributes["aria-describedby"] = "definition_" .. tips
  local text = pandoc.Inlines({ pandoc.Strong(term.name .. "."), pandoc.Space() }) .. course.inlines(term.meaning)
  text = text:walk({ Link = function(inner) return inner.content end }) -- a tooltip is only read
  local tip = pandoc.Span(text, pandoc.Attr("definition_" .. tips, { "term-tip" }, { role = "tooltip" }))
  return pandoc.Span({ element, tip }, pandoc.Attr("", { "term" }))
end

local function link(element)
  local path, rest = element.target:match("^([^#?]*)(.*)$")
  if path == "" and course.page == "reference/index.qmd" and not course.is_handout then
    local own = (site.formula_pages or {})[rest:sub(2)]
    return own and pandoc.Link(element.content, "/" .. own) or nil
  end
  if path == "" or path:match("^%a[%w+.-]*:") or path:match("^//") then return end
  path = path:gsub("coursestats%-[^/]*%.whl$", pandoc.path.filename(site.wheel))
  local url, page, source, own = course.published_at(path .. rest)
  if not page then return element.content end
  if course.is_handout then -- paper has no relative addresses
    local arguments = pandoc.List({ page, rest:sub(2), url }):map(course.typst_string)
    local open = pandoc.RawInline("typst", "#site-link(" .. table.concat(arguments, ", ") .. ")[")
    return pandoc.Inlines(open) .. element.content .. pandoc.Inlines(pandoc.RawInline("typst", "];"))
  end
  local is_read = source:match("%.pdf$") and (course.saved_as(source) == "" or rest ~= "") -- as at #page=3
  if course.offers(source) and not is_read or source:match("%.csv$") then
    element.attributes.download = course.saved_as(source)
    -- The ? stops Quarto from taking the file for a page's source.
    element.target = path:gsub("%.ipynb$", "%0?"):gsub("%.qmd$", "%0?")
    return element
  end
  element.target = own and "/" .. own or course.output(path, ".html") .. rest -- Quarto may be rendering this page alone
  return defines and page == "glossary/index.qmd" and with_definition(element, rest:sub(2)) or element
end

-- Quarto's own table of contents is hidden on a phone.
local function contents(blocks)
  local items = pandoc.List()
  for _, block in ipairs(blocks) do
    if block.t == "Header" and block.level == 2 then
      items:insert({ pandoc.Plain(pandoc.Link(block.content, "#" .. block.identifier)) })
    end
  end
  if #items < 4 then return pandoc.Blocks({}) end
  return pandoc.Blocks({
    pandoc.RawBlock("html", '<nav class="phone-contents" aria-label="Sections"><details><summary>On this page</summary>'),
    pandoc.BulletList(items),
    pandoc.RawBlock("html", "</details></nav>"),
  })
end

-- Fetched early, and settle.js waits for each face. lightening.py drops the unused.
local FIRST_FONTS = {
  { "source-serif-4/source-serif-4-latin-wght-normal", "1em 'Source Serif 4'" },
  { "source-serif-4/source-serif-4-latin-wght-italic", "italic 1em 'Source Serif 4'" },
  { "source-sans-3/source-sans-3-latin-wght-normal", "1em 'Source Sans 3'" },
  { "katex/fonts/KaTeX_Main-Regular", "1em KaTeX_Main" },
  { "katex/fonts/KaTeX_Math-Italic", "italic 1em KaTeX_Math" },
}

local FILTER_BOX = '<div class="filter" hidden><label for="filter">Filter by name, symbol or topic</label>'
  .. '<input id="filter" type="search" autocomplete="off" autocapitalize="off" spellcheck="false"><output for="filter"></output></div>'

local function is_header(block)
  return block.t == "Header"
end

local function web_page(doc)
  local top = pandoc.Blocks({})
  if course.offers(course.output(course.page, ".pdf")) then
    local name = pandoc.path.filename(course.page)
    local function saved(suffix) return { download = course.saved_as(course.output(course.page, suffix)) } end
    local links = pandoc.Inlines(pandoc.Link(site.is_lesson and "Handout (PDF)" or "PDF", course.output(name, ".pdf"), "", saved(".pdf")))
    if site.is_lesson then
      links:extend({ pandoc.Space(), pandoc.Link("Notebook", course.output(name, ".ipynb?"), "", saved(".ipynb")) })
      if course.offers("labs/" .. course.output(name, ".ipynb")) then
        links:extend({ pandoc.Space(), pandoc.Link("Lab", "/labs/" .. course.output(name, ".html")) })
      end
      for _, file in ipairs(course.kit_of(course.page)) do
        local as = course.saved_as(file[2])
        links:extend({ pandoc.Space(), pandoc.Link(file[1], "/" .. file[2], "", { download = as ~= "" and as or nil }) })
      end
      local practice = site.practice[course.page]
      if practice then links:extend({ pandoc.Space(), pandoc.Link("Practice", "/" .. practice) }) end
    end
    top:insert(course.div(pandoc.Plain(links), "downloads"))
  end
  if (course.page == "index.qmd" or course.page == "syllabus.qmd") and site.byline ~= "" then
    top:insert(1, course.div(pandoc.Para(site.byline), "byline"))
  end
  local assets = quarto.project.offset:gsub("\\", "/") .. "/assets/"
  local function add(tag, file) quarto.doc.include_text("in-header", tag:format(assets .. file)) end
  local script = '<script defer src="%s"></script>'
  add('<script src="%s"></script>', "theme.js") -- before the first paint
  add(script, "search.js")
  add(script, "page.js")
  if tips > 0 then add(script, "terms.js") end
  if used["symbol-meanings"] then add(script, "symbols.js") end
  if used.answers then add(script, "judge.js") end
  for _, class in ipairs({ "self-check", "explorer", "video" }) do
    if used[class] then add(script, class .. ".js") end
  end
  if doc.blocks:find_if(function(block) return is_header(block) and block.classes:includes("entry") end) then
    doc.blocks:insert(select(2, doc.blocks:find_if(is_header)), pandoc.RawBlock("html", FILTER_BOX))
    add(script, "filter.js")
  end
  doc.blocks = top .. contents(doc.blocks) .. doc.blocks
  for _, font in ipairs(FIRST_FONTS) do
    add('<link rel="preload" as="font" crossorigin href="%s-common.woff2" data-face="' .. font[2] .. '">', font[1])
  end
  add('<link rel="stylesheet" href="%s">', "katex/katex.min.css")
  add('<link rel="stylesheet" href="%s">', "fonts.css")
  add('<script src="%s"></script>', "settle.js") -- after the sheets that name the faces
  quarto.doc.include_text("in-header", '<link rel="icon" href="data:,">')
  return doc
end

-- By now only a table without a label still holds its caption, which Quarto would leave off the paper.
local function captioned(table)
  local words = pandoc.utils.blocks_to_inlines(table.caption.long)
  if #words == 0 then return end
  table.caption = {}
  return course.typst("plain-caption", { pandoc.Plain(words) }) .. pandoc.Blocks(table)
end

-- Typst would set the apostrophe of "week 3's" as a prime.
local function possessive(word)
  local number, rest = word.text:match("^(.*%d)’(s.*)$")
  return number and { pandoc.Str(number), pandoc.RawInline("typst", "’"), pandoc.Str(rest) }
end

local function handout(doc)
  doc.meta["course-title"] = pandoc.Inlines(site.title)
  doc.meta["course-byline"] = pandoc.Inlines(site.byline)
  doc.meta["course-version"] = pandoc.Inlines(site.version)
  doc.meta["course-page"] = pandoc.Inlines(pandoc.RawInline("typst", course.typst_string(course.page)))
  return doc
end

return {
  { Link = link, Div = function(div) used[div.classes[1] or ""] = true end },
  { Table = course.is_handout and captioned or nil, Str = course.is_handout and possessive or nil },
  { Pandoc = course.is_handout and handout or web_page },
}
