-- The lists of lessons, the schedule and the home page's "This week". See render/schedule.py.
local course = require("course")
local site = course.site
local term = site.term or {}
local M = {}

local function span(content, class)
  return pandoc.Span(content, pandoc.Attr("", { class }))
end

local function joined(parts, between)
  local words = pandoc.Inlines({})
  for index, part in ipairs(parts) do
    if index > 1 then words:extend(pandoc.Inlines(between)) end
    words:extend(pandoc.Inlines(part))
  end
  return words
end

-- The published lessons that have a week, and the others.
local function lessons()
  local placed, further = pandoc.List(), pandoc.List()
  for _, lesson in ipairs(site.weeks) do (term.week_of[lesson.path] and placed or further):insert(lesson) end
  return placed, further
end

-- Draws each of the two groups that has a lesson.
local function in_two_groups(level, id, draw, draw_placed)
  local placed, further = lessons()
  local blocks = pandoc.Blocks(draw_placed or #placed > 0 and draw(placed, "Week") or pandoc.Para("No lesson of the term is out yet."))
  if #further == 0 then return blocks end
  return blocks .. pandoc.Blocks({ pandoc.Header(level, "Further reading", pandoc.Attr(id)), draw(further, "Lesson") })
end

local function simple_table(headings, records, row)
  local function cells(contents) return pandoc.List(contents):map(function(c) return { pandoc.Plain(c) } end) end
  local rows = records:map(function(record) return cells(row(record)) end)
  local aligns = pandoc.List(headings):map(function() return pandoc.AlignLeft end)
  local widths = pandoc.List(headings):map(function() return 0 end)
  return pandoc.utils.from_simple_table(pandoc.SimpleTable({}, aligns, widths, cells(headings), rows))
end

local function question(lesson)
  return course.inlines(lesson.question ~= "" and lesson.question or lesson.subtitle)
end

local function file_link(lesson, text, address)
  local number = not term.is_set and term.week_of[lesson.path]
  local name = number and "week " .. number or pandoc.utils.stringify(course.inlines(lesson.title))
  return pandoc.Link(text, "/" .. address, "", { ["aria-label"] = text .. ", " .. name })
end

function M.cards()
  return in_two_groups(3, "further_lessons", function(group)
    return course.div(group:map(function(lesson)
      return course.div({
        pandoc.Para(pandoc.Strong(course.week_link(lesson))),
        pandoc.Para(course.inlines(lesson.subtitle)),
      }, "week-card")
    end), "week-list")
  end)
end

function M.downloads()
  return in_two_groups(3, "further_downloads", function(group, heading)
    return simple_table({ heading, "To print", "To run" }, group, function(lesson)
      local function file(text, suffix) return { file_link(lesson, text, course.output(lesson.path, suffix)) } end
      local lab, to_run = "labs/" .. pandoc.path.filename(lesson.path), file("Notebook", ".ipynb")
      if course.offers(course.output(lab, ".ipynb")) then
        to_run = joined({ to_run, { file_link(lesson, "Lab", course.output(lab, ".html")) } }, " · ")
      end
      local to_print = pandoc.List({ file("Handout", ".pdf") })
      for index, part in ipairs(course.kit_of(lesson.path)) do
        local link = { file_link(lesson, part[1], part[2]) }
        if index == 1 then to_run = joined({ to_run, link }, " · ") else to_print:insert(link) end
      end
      if site.practice[lesson.path] then
        to_run = joined({ to_run, { file_link(lesson, "Practice", site.practice[lesson.path]) } }, " · ")
      end
      return { { course.week_link(lesson) }, joined(to_print, " · "), to_run }
    end)
  end)
end

-- The schedule

local function name(item)
  if item.text then return pandoc.Inlines(item.text) end -- never read as Markdown
  local title = course.inlines(item.title)
  return item.path and pandoc.Inlines(pandoc.Link(title, "/" .. item.path)) or title
end

local function materials(lesson)
  local links = pandoc.List(term.materials[lesson.path]):map(function(m) return file_link(lesson, m.text, m.address) end)
  return span(joined(links, { pandoc.Space() }), "materials")
end

local function described(title, lesson, detail)
  local lines = pandoc.List({ pandoc.Strong(title) })
  if detail and detail ~= "" then lines:insert(span(detail, "detail")) end
  if lesson and #question(lesson) > 0 then lines:insert(span(question(lesson), "detail")) end
  if lesson and not course.is_handout then lines:insert(materials(lesson)) end -- paper cannot be clicked
  return pandoc.Plain(joined(lines, { pandoc.LineBreak() }))
end

local function rows(week)
  return pandoc.List(week.items):map(function(item, index)
    local function cell(content, height) return pandoc.Cell(content, pandoc.AlignDefault, height or 1) end
    local cells = pandoc.List()
    if index == 1 then cells:insert(cell({ pandoc.Plain(week.number) }, #week.items)) end
    if term.is_dated then
      local days = pandoc.List(#item.days > 0 and item.days or { week.dates }):map(function(day) return (day:gsub(" ", "\u{a0}")) end)
      cells:insert(cell({ pandoc.Plain(joined(days, { pandoc.LineBreak() })) }))
    end
    local detail = item.where or item.opens and not course.is_handout and "Opens " .. item.opens
    cells:insert(cell({ described(name(item), item.path and course.find(site.weeks, "path", item.path), detail) }))
    return pandoc.Row(cells, pandoc.Attr("", { "is-" .. item.kind, index == 1 and "week-start" or nil }))
  end)
end

local function term_table()
  local headings = pandoc.List(term.is_dated and { "Week", "Dates", "Lesson" } or { "Week", "Lesson" })
  local head = pandoc.Row(headings:map(function(heading) return pandoc.Cell({ pandoc.Plain(heading) }) end))
  local body = pandoc.List()
  for _, week in ipairs(term.weeks) do body:extend(rows(week)) end
  local widths = not course.is_handout and {} or term.is_dated and { 0.1, 0.2, 0.7 } or { 0.1, 0.9 }
  local columns = headings:map(function(_, index) return { pandoc.AlignLeft, widths[index] } end)
  local bodies = { { attr = pandoc.Attr(), body = body, head = {}, row_head_columns = 0 } }
  return course.div(pandoc.Table({}, columns, pandoc.TableHead({ head }), bodies, pandoc.TableFoot()), "schedule")
end

local function calendar()
  local file = pandoc.Link("download the dates", "/" .. term.calendar)
  if site.url == "" then return pandoc.Para({ "For your calendar, ", file, "." }) end
  local address = site.url .. "/" .. term.calendar
  return pandoc.Para({
    pandoc.Link("Subscribe in your calendar", (address:gsub("^https?", "webcal"))), " to follow any changes, or ", file,
    " once. If your calendar asks for an address, give it this: ", pandoc.Code(address),
  })
end

function M.schedule()
  if not term.is_set then
    return in_two_groups(2, "further_reading", function(group, heading)
      return simple_table({ heading, "Its question" }, group, function(lesson)
        local about = course.is_handout and question(lesson) or joined({ question(lesson), { materials(lesson) } }, { pandoc.LineBreak() })
        return { { course.week_link(lesson) }, about }
      end)
    end)
  end
  local blocks = pandoc.Blocks(#term.summary > 0 and pandoc.Para(joined(term.summary, { pandoc.LineBreak() })) or {})
  if term.calendar ~= "" and not course.is_handout then blocks:insert(course.div(calendar(), "calendar")) end
  blocks:insert(term_table())
  return in_two_groups(2, "further_reading", function(group)
    return course.div(pandoc.BulletList(group:map(function(lesson)
      return { described(course.week_link(lesson), lesson) }
    end)), "further")
  end, blocks)
end

-- The home page

local function in_brief(label, week)
  local heading = pandoc.List({ week.dates })
  if week.number ~= "" then heading:insert(1, "Week " .. week.number) end
  local items = pandoc.List(week.items):map(function(item)
    local when = #item.days > 0 and { pandoc.Space(), span(joined(item.days, ", "), "detail") } or {}
    return { pandoc.Plain(name(item) .. pandoc.Inlines(when)) }
  end)
  return pandoc.Div({ pandoc.Para({ pandoc.Strong(label), pandoc.Space(), span(joined(heading, " · "), "detail") }), pandoc.BulletList(items) })
end

-- A panel for each week to come, all hidden but the first. browser/this-week.js picks among them.
function M.this_week(doc)
  if not term.now then return end
  local panels = pandoc.List(term.now):map(function(panel, index)
    local parts = { panel.week and in_brief("This week", panel.week) or pandoc.Div(pandoc.Para(pandoc.Strong(panel.text))) }
    parts[2] = panel.next and in_brief("Next", panel.next)
    return pandoc.Div(parts, pandoc.Attr("", { "panel-of-week" }, index > 1 and { hidden = "" } or {}))
  end)
  if #panels > 1 then
    local days = pandoc.List(term.now):map(function(panel) return panel.from end)
    quarto.doc.include_text("in-header", ('<script src="assets/this-week.js" data-from="%s"></script>'):format(table.concat(days, ",")))
    panels:insert(pandoc.RawBlock("html", '<noscript><p class="detail">As on the day when this page was made.</p></noscript>'))
  end
  if term.has_schedule then panels:insert(pandoc.Para(pandoc.Link("The whole schedule", "/schedule.qmd"))) end
  doc.blocks:insert(1, pandoc.Div(panels, pandoc.Attr("", { "this-week" }, { role = "region", ["aria-label"] = "This week" })))
  return doc
end

return M
