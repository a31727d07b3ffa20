-- The blocks of a lesson. On the web a hint or solution folds under its question; in the handout
-- they move to the end.
local course = require("course")
local with_lead = course.with_lead

local hints, solutions = pandoc.Blocks({}), pandoc.Blocks({})
local count = 0

local LEADS = {
  ["figure-text"] = "What the figure shows.",
  ["wrong"] = "Wrong.",
  ["right"] = "Right.",
}
local BOXES = { "key-idea", "figure-text", "wrong", "right", "notice" }

-- A reason may open with its verdict, which claims/keys.py holds to the tick. Readers get it once.
local VERDICTS = { ["Right."] = true, ["Correct."] = true, ["No."] = false, ["Wrong."] = false }
local function drop_verdict(reason, correct)
  local words = reason[1] and (reason[1].t == "Plain" or reason[1].t == "Para") and reason[1].content
  if not words then return end
  local _, gap = words:find_if(function(word) return word.t == "Space" or word.t == "SoftBreak" end)
  local first, rest = pandoc.Inlines({}), pandoc.Inlines({})
  for index, word in ipairs(words) do
    if index ~= gap then (gap and index > gap and rest or first):insert(word) end
  end
  if VERDICTS[pandoc.utils.stringify(first)] == correct then reason[1] = pandoc.Para(rest) end
end

-- A task list of options, each with its reason in a nested list or later paragraphs.
local function read_choices(div)
  local options, reasons = pandoc.List(), pandoc.Blocks({})
  local list, place = div.content:find_if(function(block) return block.t == "BulletList" end)
  for index, item in ipairs(list.content) do
    local option = item:remove(1).content
    local correct = option:remove(1).text == "☒"
    option:remove(1)
    options:insert({ pandoc.Plain(option) })
    local reason = pandoc.Blocks({})
    for _, block in ipairs(item) do
      for _, part in ipairs(block.t == "BulletList" and block.content or { { block } }) do reason:extend(part) end
    end
    drop_verdict(reason, correct)
    local lead = ("(%s) %s"):format(string.char(96 + index), correct and "Correct." or "No.")
    reasons:insert(course.div(with_lead(reason, lead), correct and "reason-right" or "reason-wrong"))
  end
  local lettered = pandoc.OrderedList(options, pandoc.ListAttributes(1, "LowerAlpha", "TwoParens"))
  div.content[place] = lettered
  div.attributes.key = nil
  return div, reasons
end

-- Each item is a label, a colon and a key, in a span that holds its value. browser/self-check.js adds the boxes.
local function read_answers(div)
  local items = div.content[1].content:map(function(item)
    local label = item[1].content
    local key = label:remove()
    label:remove()
    return pandoc.Div(pandoc.Plain(label), pandoc.Attr("", { "answer" }, key.attributes))
  end)
  return course.div(items, "answers")
end

local function answer_key(div)
  local line = pandoc.Inlines({})
  for _, item in ipairs(div.content[1].content) do line:extend(item[1].content .. pandoc.Inlines(". ")) end
  return with_lead(pandoc.Blocks(pandoc.Para(line)), #div.content[1].content > 1 and "Answers." or "Answer.")
end

local function self_check(div)
  count = count + 1
  local question, parts, reasons, key = pandoc.Blocks({}), {}, pandoc.Blocks({}), pandoc.Blocks({})
  for _, block in ipairs(div.content) do
    local classes = block.t == "Div" and block.classes or pandoc.List()
    if classes:includes("choices") then
      block, reasons = read_choices(block)
    elseif classes:includes("answers") then
      if course.is_handout then key = answer_key(block) end
      block = course.is_handout and pandoc.Plain({}) or read_answers(block)
    end
    local part = classes:find("hint") or classes:find("solution") or classes:find("solution-due")
    if part then parts[part] = block.content else question:insert(block) end
  end
  local title = pandoc.Inlines("Self-check " .. count)
  if div.attributes.title then
    title:extend(pandoc.Inlines(" · ") .. course.inlines(div.attributes.title))
  end
  local heading = pandoc.Blocks(pandoc.Para(title))
  local due = parts["solution-due"] -- it says when the solution comes out; see render/solutions.py
  local solution = due or parts.solution .. reasons
  if #key > 0 then -- never alone at the top of a page
    solution:extend(course.typst("lead-in", { solution:remove() }) .. key)
  end
  if course.is_handout then
    hints:extend(with_lead(parts.hint, count .. "."))
    if due then -- said once, with each one's anchors
      local first = solutions[1]
      if not first then solutions:extend(due) end
      if first then first.content:extend(due[1].content:filter(function(word) return word.t == "Span" end)) end
    else
      solutions:extend(course.typst("solution", heading, solution))
    end
    return course.div(course.typst("self-check", heading, question), "self-check", div.identifier)
  end
  local content = pandoc.Blocks(course.div(heading, "self-check-title"))
    .. question
    .. course.disclosure("hint", "Hint", parts.hint)
    .. (due and pandoc.Blocks(course.div(due, "solution-due")) or course.disclosure("solution", "Solution", solution))
  return course.div(content, "self-check", div.identifier)
end

local function explorer(div)
  local title = pandoc.Inlines("Explorer")
  if div.attributes.title then title:extend(pandoc.Inlines(" · ") .. course.inlines(div.attributes.title)) end
  local note = pandoc.Para(pandoc.Emph("On the course website, this explorer's figure has controls to move."))
  local top = course.is_handout and course.typst("titled", { pandoc.Plain(title) }, { note })
    or pandoc.Blocks({ course.div(pandoc.Para(title), "explorer-title"), course.div(note, "explorer-note") })
  return course.div(top .. div.content, "explorer", div.identifier)
end

local function box(div)
  if div.classes:includes("explorer") then return explorer(div) end
  for _, class in ipairs(BOXES) do
    if div.classes:includes(class) then
      if LEADS[class] then div.content = with_lead(div.content, LEADS[class]) end
      if course.is_handout then div.content = course.typst("lesson-" .. class, div.content) end
      return div
    end
  end
end

-- Sections have no numbers, so @sec-name shows the heading's words.
local headings = {}
local function section_link(cite)
  local id = cite.citations[1].id
  if #cite.citations == 1 and headings[id] then return pandoc.Link(headings[id], "#" .. id) end
end

-- Pandoc shares out the width equally when a table's source lines are long, as marks make them.
local function fit_columns(table)
  for _, column in ipairs(table.colspecs) do
    if column[2] and math.abs(column[2] * #table.colspecs - 1) > 0.2 then return end
  end
  table.colspecs = pandoc.List(table.colspecs):map(function(column) return { column[1] } end)
  return table
end

return {
  { Table = fit_columns },
  { Header = function(header) headings[header.identifier] = header.identifier:match("^sec%-") and header.content end },
  { Cite = section_link },
  { Div = function(div) return div.classes:includes("self-check") and self_check(div) or box(div) end },
  {
    Pandoc = function(doc)
      if #solutions == 0 then return end
      doc.blocks:insert(pandoc.RawBlock("typst", "#pagebreak(weak: true)"))
      doc.blocks:insert(pandoc.Header(2, "Hints", pandoc.Attr("handout-hints")))
      doc.blocks:extend(hints)
      doc.blocks:insert(pandoc.Header(2, "Solutions", pandoc.Attr("handout-solutions")))
      doc.blocks:extend(solutions)
      return doc
    end,
  },
}
