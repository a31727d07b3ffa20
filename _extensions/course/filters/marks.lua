-- Print the first argument of each \q{shown}{expression}, and stop if a chunk has warned.
local course = require("course")

local function shown(text)
  return (text:gsub("\\q(%b{})%b{}", function(first) return first:sub(2, -2) end))
end

local function is_mark(raw)
  return raw.format == "tex" and raw.text:match("^\\q{")
end

-- After a word, so that Pandoc cannot take "> 5" for a quotation or "(5)" for a list.
local function mark_inlines(raw)
  local inlines = course.inlines("x " .. shown(raw.text))
  inlines:remove(1)
  inlines:remove(1)
  return inlines
end

local function attributes(element)
  for key, value in pairs(element.attributes) do
    if value:find("\\q{", 1, true) then
      element.attributes[key] = shown(value):gsub("\\%%", "%%")
    end
  end
  return element
end

-- `check` has run the code already, but plain Quarto runs it again in a Jupyter kernel.
local function refuse_warnings(cell)
  cell:walk({
    Div = function(output)
      if output.classes:includes("cell-output-stderr") then
        local place = course.site.chunks[tonumber(cell.attributes.execution_count)]
        local text = output.content[1].text:gsub("^.-:%d+: ", "")
        course.fail(place, "this chunk warns: " .. text .. "; mend the cause")
      end
    end,
  })
end

return {
  -- Plain Quarto renders drafts too. They are not checked, so nothing in them is looked at.
  { Pandoc = course.site.held_back and function(doc) return pandoc.Pandoc({}, doc.meta) end or nil },
  require("answers"), -- while the hidden blocks are still there
  require("hidden"),
  {
    Math = function(maths)
      maths.text = shown(maths.text)
      return maths
    end,
    RawInline = function(raw)
      if is_mark(raw) then return mark_inlines(raw) end
    end,
    RawBlock = function(raw)
      if is_mark(raw) then return pandoc.Plain(mark_inlines(raw)) end
    end,
    CodeBlock = function(code) -- `# given` speaks to the checker, not to students
      code.text = (code.text .. "\n"):gsub(" +# ?given[^\n]*\n", "\n"):sub(1, -2)
      return code
    end,
    Image = attributes,
    Span = attributes,
    Div = function(div)
      if div.classes:includes("cell") then refuse_warnings(div) end
      return attributes(div)
    end,
  },
}
