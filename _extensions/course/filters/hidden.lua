-- Drop what is not for readers, before anything can move out of it. Quarto would only hide most of
-- it from view. coursetools/reading/hiding.py holds the check to the same rule.
local function hides(element)
  if not element.attr then return false end
  local classes, pairs_ = element.classes, element.attributes
  -- Quarto passes the navigation's text through Pandoc in hidden elements.
  if element.identifier:match("^quarto%-") or pairs_["render-id"] then return false end
  if classes:includes("content-visible") and pairs_["when-profile"] then return true end
  if classes:includes("content-hidden") then
    for key in pairs(pairs_) do
      if key:match("^when%-") or key == "unless-format" or key == "unless-meta" then return false end
    end
    return true
  end
  local style = (pairs_.style or ""):lower():gsub("%s", "")
  return pairs_.hidden or style:find("display:none") or style:find("visibility:hidden")
    or classes:includes("hidden") or classes:includes("notes")
end

-- A hidden heading takes its whole section with it, and a hidden image its caption.
local function kept(elements)
  local level
  return elements:filter(function(element)
    if element.t == "Header" and element.level <= (level or 6) then level = hides(element) and element.level end
    local envelope = element.t == "Div" and element.identifier:match("^quarto%-")
    local empty = element.t == "Figure" and pandoc.utils.blocks_to_inlines(element.content)[1] == nil
    return envelope or not (level or hides(element) or empty)
  end)
end

return { Inlines = kept, Blocks = kept }
