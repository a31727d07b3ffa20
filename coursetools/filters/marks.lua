-- Print the first argument of each \q{shown}{expression}, and nothing else that is for the checker.
-- `course filter` hands this file to other Quarto projects, so it must need no other.
local DIALECT = "markdown+tex_math_single_backslash"

local function shown(text)
  return (text:gsub("\\q(%b{})%b{}", function(first) return first:sub(2, -2) end))
end

local function is_mark(raw)
  return raw.format == "tex" and raw.text:match("^\\q{")
end

-- After a word, so that Pandoc cannot take "> 5" for a quotation or "(5)" for a list.
local function mark_inlines(raw)
  local text = ("x " .. shown(raw.text)):gsub("([ (])%-(%d)", "%1−%2") -- a minus sign, as in maths
  local inlines = pandoc.utils.blocks_to_inlines(pandoc.read(text, DIALECT).blocks)
  inlines:remove(1)
  inlines:remove(1)
  return inlines
end

-- After maths, Pandoc leaves {#eq-name check=NAME} as words. Quarto gets the rest of it.
local function without_checks(inlines)
  local function is_space(inline) return inline and (inline.t == "Space" or inline.t == "SoftBreak") end
  for index = #inlines, 1, -1 do
    if inlines[index].t == "Math" then
      local first = index + (is_space(inlines[index + 1]) and 2 or 1)
      local last, text = first - 1, ""
      while inlines[last + 1] and (text == "" or text:match("^{[^}]*$")) do
        last = last + 1
        local words = pandoc.utils.stringify(inlines[last])
        text = text .. (inlines[last].t == "Quoted" and '"' .. pandoc.utils.stringify(inlines[last].content) .. '"' or words)
      end
      local inside, after = text:match("^{([^}]*)}(.*)$")
      if inside and (" " .. inside):find("%scheck=") then
        local rest = (" " .. inside):gsub('%s+check="[^"]*"', ""):gsub("%s+check=%S*", ""):match("^%s*(.-)%s*$")
        first = rest == "" and index + 1 or first -- with the space before it
        for _ = first, last do inlines:remove(first) end
        if after ~= "" then inlines:insert(first, pandoc.Str(after)) end
        local kept = rest == "" and {} or pandoc.utils.blocks_to_inlines(pandoc.read("{" .. rest .. "}", DIALECT).blocks)
        for offset, inline in ipairs(kept) do inlines:insert(first + offset - 1, inline) end
      end
    end
  end
  return inlines
end

local function attributes(element)
  element.attributes.check = nil
  for key, value in pairs(element.attributes) do
    if value:find("\\q{", 1, true) or value:find("{.fact}", 1, true) then
      local text = shown(value):gsub("(%b[]){%.fact}", function(fact) return fact:sub(2, -2) end)
      element.attributes[key] = text:gsub("\\%%", "%%")
    end
  end
  local is_fact = #element.classes == 1 and element.classes[1] == "fact"
  if is_fact and element.identifier == "" and element.t ~= "Image" then return element.content end
  return element
end

return {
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
    Inlines = without_checks,
    Header = attributes,
    Image = attributes,
    Span = attributes,
    Div = attributes,
  },
}
