-- Where a PDF's pages may break, and what floats.
local course = require("course")
if not course.is_handout then return {} end

local function has_class(block, class)
  return block ~= nil and block.t == "Div" and block.classes:includes(class)
end

local function figure_id(block)
  local id
  local function note(element) id = id or element.identifier:match("^fig%-.*") end
  block:walk({ Image = note, Figure = note, Div = note })
  return id
end

-- Code, or what it printed.
local function has_text(cell)
  local found = false
  local function note() found = true end
  cell:walk({ CodeBlock = note, Table = note, RawBlock = note })
  return found
end

local function is_figure(blocks, index)
  return has_class(blocks[index], "cell") and has_class(blocks[index + 1], "figure-text")
end

local function is_listing(blocks, index)
  local block = blocks[index]
  return block.t == "CodeBlock" and not block.classes:includes("cell-code")
    or has_class(block, "cell") and not is_figure(blocks, index)
end

-- A paragraph that introduces an equation, code, a list or the self-checks; or a wrong sentence.
local function leads_in(blocks, index)
  local block, following = blocks[index], blocks[index + 1]
  if has_class(block, "wrong") then return true end
  if block.t ~= "Para" or not following or is_figure(blocks, index + 1) then return false end
  local first = following.t == "Para" and following.content[1]
  return (first and first.t == "Math" and first.mathtype == "DisplayMath")
    or following.t == "BulletList" or has_class(following, "cell")
    or (has_class(following, "self-check") and not has_class(block, "self-check"))
end

local function keep_together(blocks)
  local result = pandoc.Blocks({})
  for index, block in ipairs(blocks) do
    local wrapper = leads_in(blocks, index) and "lead-in" or is_listing(blocks, index) and "listing"
    result:extend(wrapper and course.typst(wrapper, { block }) or { block })
  end
  return result
end

local OPENING = "^#[%w-]+%[$" -- as course.typst writes it
local FLUSH = "#place.flush()" -- what follows waits until every float has landed
local function raw(text)
  return pandoc.RawBlock("typst", text)
end

-- The blocks in runs that nothing may come between: a call of the template with all that it holds,
-- a lead-in with what it introduces, a figure with its text and the paragraph that names it.
local function runs_of(blocks)
  local runs, depth, is_led = pandoc.List(), 0, false
  for index, block in ipairs(blocks) do
    local text = block.t == "RawBlock" and block.format == "typst" and block.text or ""
    if depth == 0 then
      if not is_led then runs:insert(pandoc.Blocks({})) end
      is_led = text == "#lead-in[" or text == FLUSH or text == "#naming[" or is_figure(blocks, index)
    end
    runs[#runs]:insert(block)
    depth = math.max(0, depth + (text:match(OPENING) and 1 or text == "]" and -1 or 0))
  end
  return runs
end

local function flat(runs)
  local blocks = pandoc.Blocks({})
  for _, run in ipairs(runs) do blocks:extend(run) end
  return blocks
end

-- About how many lines these take on paper. Also whether they hold what must not be put in a box:
-- a page break, a figure that floats, or the author's own Typst.
local LETTERS_IN_A_LINE, LINES_OF_A_PICTURE = 90, 16
local function size_of(blocks)
  local lines, is_loose = 0, #blocks > 0 and blocks[1].text == "]"
  local function as_set(maths) return pandoc.Str(("x"):rep(#maths.text // 3)) end -- TeX is longer than what it prints
  local function words(block)
    lines = lines + 1 + #pandoc.utils.stringify(block:walk({ Math = as_set })) / LETTERS_IN_A_LINE
  end
  blocks:walk({
    Para = words, Plain = words, Header = words,
    Image = function() lines = lines + LINES_OF_A_PICTURE end,
    CodeBlock = function(code) lines = lines + 2 + select(2, code.text:gsub("\n", "")) end,
    Div = function(div) is_loose = is_loose or has_class(div, "landscape") end,
    RawInline = function(inline) is_loose = is_loose or inline.text:find("pagebreak") ~= nil end,
    RawBlock = function(block)
      local is_ours = block.text:match(OPENING) or block.text:match("^%]%[?$")
      is_loose = is_loose or block.format ~= "html" and not is_ours
    end,
  })
  return lines, is_loose
end

-- A listing of more lines may break across pages, and a figure that floated could land inside it.
local LONGEST_WHOLE_LISTING = 38
local function has_long_listing(blocks)
  local found = false
  local function note(block) found = found or size_of(pandoc.Blocks(block)) > LONGEST_WHOLE_LISTING end
  blocks:walk({ CodeBlock = note, Div = function(div) if has_class(div, "cell") and has_text(div) then note(div) end end })
  return found
end

local function names(run, id)
  local found = false
  run:walk({ Cite = function(cite) found = found or cite.citations:find_if(function(c) return c.id == id end) end })
  return found
end

local function kind_of(run)
  return is_figure(run, 1) and "figure" or has_class(run[1], "explorer") and "explorer"
end

-- Which of the runs first names a figure that stands after them, since the last heading or figure.
local function first_to_name(runs, id)
  local first
  for index = #runs, 1, -1 do
    local block = runs[index][1]
    if block.t == "Header" or select(2, size_of(runs[index])) then break end
    if names(runs[index], id) then first = index end
  end
  return first
end

-- If no text names it, the paragraph before it does, or else a new one.
local function point_to(runs, words)
  local pointer, last = course.inlines(words), runs[#runs] and runs[#runs][1]
  if last and last.t == "Para" and last.content[1].mathtype ~= "DisplayMath" and not select(2, size_of(runs[#runs])) then
    last.content:extend(pandoc.Inlines(" ") .. pointer)
  else
    runs:insert(pandoc.Blocks(pandoc.Para(pointer)))
  end
  return #runs
end

local POINTERS = { figure = "See @%s.", explorer = "See the explorer with @%s." }

-- A figure floats with its text, so that no page ends in a gap. It sets out from the paragraph that
-- names it, which waits for earlier figures: so it lands on that paragraph's page, or the next.
-- The notice goes to the foot of the first page, so that it is never alone on the last.
local function float(doc)
  local runs, result, notice = runs_of(doc.blocks), pandoc.List(), pandoc.Blocks({})
  local wrapper = has_long_listing(doc.blocks) and "framed" or "floating"
  while #runs > 0 do
    local run = runs:remove(1)
    local kind = kind_of(run)
    local id = kind and figure_id(run)
    if kind then
      local body = kind == "explorer" and course.typst("explorer", run)
        or has_text(run[1]) and course.typst("ruled", run) or course.typst("illustrated", { run[1] }, { run[2] })
      local at = id and first_to_name(result, id)
      if id and not at and runs[1] and not kind_of(runs[1]) and names(runs[1], id) then
        result:insert(runs:remove(1))
        at = #result
      end
      at = at or id and point_to(result, POINTERS[kind]:format(id))
      local text = at and course.typst("naming", result[at]) or pandoc.Blocks({})
      result[at or #result + 1] = pandoc.Blocks(raw(FLUSH)) .. text .. course.typst(wrapper, body)
    elseif has_class(run[1], "notice") then
      notice = course.typst("first-page-foot", run)
    else
      result:insert(run)
    end
  end
  doc.blocks = notice .. flat(result)
  return doc
end

local SPACE = "#v(19pt, weak: true)" -- a box would hide the space above a title
local function has_title(blocks)
  return blocks[1].t == "Header" or blocks[1].text == "#solution["
end

-- The last lines of these blocks stay together, so that a few of them never have a page to themselves.
local FEWEST_LINES, MOST_LINES = 16, 30
local function with_whole_ending(blocks)
  local runs, ending = runs_of(blocks), pandoc.Blocks({})
  while #runs > 0 and (size_of(ending) < FEWEST_LINES or runs[#runs][1].t == "Header") do
    local run = runs[#runs]
    local lines, is_loose = size_of(run)
    if run[1].text == FLUSH and size_of(ending) < FEWEST_LINES / 2 then -- the last figure stays with the little that follows it
      for _, block in ipairs(run) do
        if block.text == "#floating[" then block.text = "#framed[" end
      end
      ending = pandoc.Blocks({ table.unpack(run, 2) }) .. ending
      runs[#runs] = pandoc.Blocks(raw(FLUSH))
    end
    if is_loose or run[1].text == "#first-page-foot[" then break end
    if #ending == 0 and lines > MOST_LINES and run[1].text == "#solution[" then
      local _, start = run:find_if(function(block) return block.text == "][" end)
      local solution = pandoc.Blocks({ table.unpack(run, start + 1, #run - 1) })
      runs[#runs] = pandoc.Blocks({ table.unpack(run, 1, start) }) .. with_whole_ending(solution) .. { run[#run] }
      break
    end
    if #ending > 0 and lines + size_of(ending) > MOST_LINES and run[1].t ~= "Header" then
      if has_title(run) then runs:insert(#runs, pandoc.Blocks(raw(SPACE))) end
      runs[#runs] = course.typst("lead-in", run) -- it may break, but what follows never leaves it
      break
    end
    ending = runs:remove() .. ending
  end
  if #ending == 0 then return flat(runs) end
  return flat(runs) .. pandoc.Blocks(has_title(ending) and raw(SPACE) or {}) .. course.typst("ending", ending)
end

-- A lesson has two endings, since its hints start a new page.
local function end_well(doc)
  if not course.site.is_lesson then return end
  local _, hints = doc.blocks:find_if(function(block) return block.identifier == "handout-hints" end)
  local lesson, answers = pandoc.Blocks({}), pandoc.Blocks({})
  for index, block in ipairs(doc.blocks) do (hints and index >= hints - 1 and answers or lesson):insert(block) end
  doc.blocks = with_whole_ending(lesson) .. with_whole_ending(answers)
  return doc
end

-- The paper has no margin to write in.
local function in_the_text(element)
  element.classes = element.classes:filter(function(class) return not (class:match("^column%-") or class == "aside") end)
  return element
end

-- A small figure, with its words at its side.
local function beside(div)
  if not has_class(div, "beside") then return in_the_text(div) end
  local words = div.content:remove()
  return course.typst("beside", div.content, { words })
end

-- Typst would take "-", "+", "=" or "1." at the start of a cell for a list or a heading.
local function as_text(words)
  local first = words[1] and words[1].t == "Str" and words[1].text or ""
  if not (first:match("^[-+/]$") or first:match("^=+$") or first:match("^%d+%.$")) then return end
  words:insert(1, pandoc.RawInline("typst", "#[]"))
  return words
end

local function plain_cells(table)
  return table:walk({ Inlines = as_text })
end

return { { Div = beside, Span = in_the_text, Table = plain_cells }, { Blocks = keep_together }, { Pandoc = float }, { Pandoc = end_well } }
