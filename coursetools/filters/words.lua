-- Join each run of plain words into one element. Quarto walks the whole tree some eighty times, and
-- most of its elements are such words and their spaces. What is written out is the same.

-- A filter of the author's may look for single words.
for _, filter in ipairs(_G.param("quarto-filters").entryPoints) do
  if not filter.path:find("%.course[/\\]tool[/\\]") then return {} end
end

local IS_GAP = { Space = true, SoftBreak = true }

-- The first element stays as it is, since Quarto and Typst read some openings as markup.
local function joined(block)
  local result, run, gap = pandoc.Inlines({}), {}, nil
  local function close()
    if #run > 0 then result:insert(pandoc.Str(table.concat(run, " "))) end
    if gap then result:insert(gap) end
    run, gap = {}, nil
  end
  for index, inline in ipairs(block.content) do
    local kind = inline.t
    local word = kind == "Str" and index > 1 and inline.text:match("^%a+[,.;:]?$")
    if word and (gap or #run == 0) then
      run[#run + 1], gap = word, nil
    elseif IS_GAP[kind] and #run > 0 and not gap then
      gap = inline
    else
      close()
      result:insert(inline)
    end
  end
  close()
  block.content = result
  return block
end

return { { Para = joined, Plain = joined } }
