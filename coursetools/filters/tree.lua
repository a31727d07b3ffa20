-- Put the tree that was checked in the place of whatever Quarto has read. From Quarto we keep only
-- its cells, and the hidden envelopes in which it passes the navigation's text through Pandoc.
local course = require("course")
local media = require("media")

-- `check` has run the code already, but plain Quarto runs it again in a Jupyter kernel.
local function refuse_warnings(cell)
  for _, output in ipairs(cell.content) do
    if output.classes and output.classes:includes("cell-output-stderr") then
      local place = course.site.chunks[tonumber(cell.attributes.execution_count)]
      course.fail(place, "this chunk warns: " .. output.content[1].text:gsub("^.-:%d+: ", "") .. "; mend the cause")
    end
  end
  return cell
end

-- If a picture has alt text, Quarto gives Typst its address as it stands, %20 and all.
local function photo(image)
  if media.photo(image).attributes["fig-alt"] ~= "" and course.is_handout and not image.src:match("^%a+:") then
    image.src = image.src:gsub("%%(%x%x)", function(hex) return hex ~= "22" and string.char(tonumber(hex, 16)) end)
  end
  return image
end

local function swap(doc)
  local cells = {}
  doc.blocks:walk({ Div = function(div) cells[div.classes:includes("cell") and div.attributes.execution_count or false] = div end })
  local envelopes = doc.blocks:filter(function(block) return block.t == "Div" and block.identifier:match("^quarto%-") end)
  doc.blocks = course.tree():walk({
    Image = photo,
    RawBlock = function(raw) return raw.format == "markdown" and course.markdown(raw.text) or nil end,
    Div = function(div)
      if div.classes[1] == "unseen" then return {} end
      if div.classes[1] ~= "chunk" then return end
      local cell = cells[div.attributes.count]
      if cell then cell.attributes.prints, cell.attributes.within = nil, nil end -- options for the checker
      return cell and media.cell(refuse_warnings(cell)) or div.attributes.count == "" and course.div(div.content, "cell") or div.content
    end,
  }) .. envelopes
  return doc
end

return { { Pandoc = swap } }
