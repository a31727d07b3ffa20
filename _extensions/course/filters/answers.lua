-- Say of each typed answer which of the page's boxes with those digits it is. That is how
-- coursetools/render/keys.py finds its unrounded key. The check counts hidden boxes too.
local alike = {}

local function count(div)
  if not div.classes:includes("answers") then return end
  for _, item in ipairs(div.content[1].content) do
    local label = item[1].content
    local key = label:remove()
    local shown = (key.t == "RawInline" and key.text:match("^\\q{(.-)}") or pandoc.utils.stringify(key)):gsub("\\%%", "%%")
    alike[shown] = (alike[shown] or 0) + 1
    label:insert(pandoc.Span({ key }, { ["data-answer"] = shown, ["data-nth"] = tostring(alike[shown]) }))
  end
  return div
end

return { Div = count }
