-- Draw glossary terms, formulas and the list of weeks into a page.
local course = require("course")
local entries = require("entries")
local glossary = require("glossary")
local media = require("media")
local schedule = require("schedule")
local site, shortcode = course.site, course.shortcode

local function by_topic(records, draw)
  local topics, blocks = pandoc.List(), {}
  local current = pandoc.List(records):filter(function(record) return not record.retired end)
  local retired = pandoc.List(records):filter(function(record) return record.retired end)
  for _, record in ipairs(current .. retired) do
    local topic = record.retired and "Retired entries" or record.topic
    if not blocks[topic] then
      topics:insert(topic)
      local id = "topic_" .. topic:lower():gsub("%W+", "-")
      blocks[topic] = pandoc.Blocks(pandoc.Header(2, topic, pandoc.Attr(id)))
    end
    local own = records == site.formulas and entries.own_page(record)
    local entry = pandoc.Blocks(pandoc.Header(3, own and pandoc.Link(record.name, own) or record.name, pandoc.Attr(record.id, { "entry" })))
      .. (record.retired and entries.retired(record, records) or draw(record))
    blocks[topic]:extend(course.is_handout and course.typst("entry", entry) or entry)
  end
  local all = pandoc.Blocks({})
  for _, topic in ipairs(topics) do all:extend(blocks[topic]) end
  return all
end

local function each(records, draw)
  return function(ids)
    local blocks = pandoc.Blocks({})
    for _, record in ipairs(course.named(records, ids)) do blocks:extend(draw(record)) end
    return blocks
  end
end

local function sheet()
  local blocks, topic = pandoc.Blocks({}), nil
  for _, formula in ipairs(site.formulas) do
    if not formula.retired then
      -- Quarto's script for the contents fails on a heading that has no id.
      if formula.topic ~= topic then blocks:insert(pandoc.Header(2, formula.topic, pandoc.Attr("from_" .. formula.id))) end
      topic = formula.topic
      blocks:extend(entries.in_brief(formula))
    end
  end
  return blocks
end

local function install()
  local file = pandoc.path.filename(site.wheel)
  local line = pandoc.CodeBlock("%pip install " .. site.install)
  if site.url ~= "" then return line end
  return pandoc.Blocks({
    pandoc.Para({ "Download ", pandoc.Link(file, "/" .. site.wheel), " into the notebook's folder, and run:" }),
    line,
  })
end

local BLOCKS = {
  pagebreak = function()
    return course.is_handout and pandoc.RawBlock("typst", "#pagebreak()") or pandoc.RawBlock("html", '<div style="page-break-after: always;"></div>')
  end,
  video = function(_, typed) return media.video(typed) end,
  sheet = sheet,
  install = install,
  terms = function(ids) return entries.vocabulary(course.named(site.terms, ids)) end,
  pairs = each(site.pairs, entries.pair),
  formulas = each(site.formulas, entries.card),
  glossary = function() return by_topic(site.terms, entries.term) end,
  symbols = glossary.symbols,
  confusions = function() return by_topic(site.pairs, entries.pair) end,
  reference = function() return by_topic(site.formulas, entries.formula) end,
  weeks = schedule.cards,
  schedule = schedule.schedule,
  downloads = schedule.downloads,
}

local function setting(raw)
  local name, words = shortcode(raw)
  if name == "meta" then return course.inlines(site.settings[words[1]:match("%.(.*)")]) end
end

local function is_word(inline)
  return inline.t ~= "Space" and inline.t ~= "SoftBreak"
end

-- The others stand for blocks, so they split their paragraph.
local function split(paragraph)
  if not paragraph.content:find_if(shortcode) then return end
  local blocks, words = pandoc.Blocks({}), pandoc.Inlines({})
  local function flush()
    if words:find_if(is_word) then blocks:insert(pandoc.Para(words)) end
    words = pandoc.Inlines({})
  end
  for _, inline in ipairs(paragraph.content) do
    local name, arguments = shortcode(inline)
    if name then flush(); blocks:extend(pandoc.Blocks(BLOCKS[name](arguments, inline.text))) else words:insert(inline) end
  end
  flush()
  return blocks
end

-- In the syllabus, a heading marked {.optional} is left out until something is written under it.
local function without_empty_sections(blocks)
  local function is_blank(block)
    return (block.t == "Para" or block.t == "Plain") and not block.content:find_if(is_word)
  end
  local next_level = 0 -- that of the next block, if it is a heading or the page's end
  for index = #blocks, 1, -1 do
    local block = blocks[index]
    if block.t == "Header" and block.classes:includes("optional") and next_level <= block.level then
      blocks:remove(index)
    elseif not (is_blank(block) or block.t == "Div" and block.identifier:match("^quarto%-")) then
      next_level = block.t == "Header" and block.level or math.huge
    end
  end
  return blocks
end

-- See coursetools/outputs/syllabus.py.
local function printable(word)
  for _, picture in ipairs(site.unprinted) do word.text = word.text:gsub(picture, "") end
  return word
end

-- What a page says of the practice pages goes only where there are some.
local function with_practice(div)
  if not div.classes:includes("with-practice") then return end
  if not site.practice.index then return {} end
  return div.content:walk({
    Link = function(link) return link.target == "/practice/index.html" and pandoc.Link(link.content, "/" .. site.practice.index) or nil end,
  })
end

return {
  { Div = with_practice, RawInline = setting, Para = split, Plain = split },
  { Blocks = course.page == "syllabus.qmd" and without_empty_sections or nil, Str = site.unprinted and printable, Pandoc = schedule.this_week },
}
