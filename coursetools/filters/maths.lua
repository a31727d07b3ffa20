-- Give maths spoken alt text in a PDF. On the web, mark it for coursetools/render/typeset.py.
local course = require("course")

local function script(name)
  return pandoc.path.join({ os.getenv("COURSE_PROGRAMS"), name })
end

-- How to say each formula of a document, from one call.
local function speech(doc)
  local request, index = pandoc.List(), {}
  doc:walk({
    Math = function(maths)
      if index[maths.text] then return end
      request:insert(maths.text)
      index[maths.text] = #request
    end,
  })
  if #request == 0 then return end
  local said = pandoc.json.decode(pandoc.pipe("node", { script("speech.js") }, pandoc.json.encode(request)), false)
  return function(maths) return said[index[maths.text]] end
end

local function handout(doc)
  local spoken, to_typst = speech(doc), dofile(script("typst_maths.lua"))
  -- The book's contents are set apart from its chapters, and need the source of a heading's formulas.
  local function with_source(maths)
    local source = course.typst_string(to_typst(maths.text, false) or "")
    return { pandoc.RawInline("typst", ("#metadata((maths: %s, alt: %s));"):format(source, course.typst_string(spoken(maths)))), maths }
  end
  local function quoting(words) return words:walk({ Math = with_source }) end
  if pandoc.utils.type(doc.meta.title) == "Inlines" then doc.meta.title = quoting(doc.meta.title) end
  return doc:walk({ Header = quoting }):walk({
    Inlines = function(inlines)
      local result = pandoc.Inlines({})
      for _, inline in ipairs(inlines) do
        if inline.t == "Math" then
          local alt, before = course.typst_string(spoken(inline)), result[#result]
          if before and before.t == "RawInline" and not before.text:find("alt:") then -- a numbered equation
            before.text = before.text:gsub("^#math%.equation%(", function(call) return call .. "alt: " .. alt .. ", " end)
          end
          local whole = inline.mathtype == "InlineMath" and #inline.text < 40
          local typst = to_typst(inline.text, inline.mathtype == "DisplayMath")
            or course.fail(nil, "this maths would print as raw TeX in the handout: " .. inline.text)
          result:insert(pandoc.RawInline("typst", ("#spoken(%s, %s)[%s];"):format(alt, whole, typst)))
        else
          result:insert(inline)
        end
      end
      return result
    end,
  })
end

-- A browser would break a line inside "n = 5", or between maths and the comma after it.
local function keep_together(inlines)
  for index, inline in ipairs(inlines) do
    if inline.t == "Math" and inline.mathtype == "InlineMath" then
      local following = inlines[index + 1]
      local mark = following and following.t == "Str" and following.text:match("^[.,;:?)]+") or ""
      if mark ~= "" then following.text = following.text:sub(#mark + 1) end
      if #inline.text < 24 then
        inlines[index] = pandoc.Span({ inline, pandoc.Str(mark) }, pandoc.Attr("", { "short-maths" }))
      elseif mark ~= "" then
        inline.text = inline.text .. "\\text{" .. mark .. "}"
      end
    end
  end
  return inlines
end

local function marked(maths)
  local tex = maths.text:gsub("[&<]", { ["&"] = "&amp;", ["<"] = "&lt;" })
  local display = maths.mathtype == "DisplayMath" and " display" or ""
  return pandoc.RawInline("html", ("<course-maths%s>%s</course-maths>"):format(display, tex))
end

local expand = { Math = course.expanded }
return course.is_handout and { expand, { Pandoc = handout } } or { expand, { Inlines = keep_together }, { Math = marked } }
