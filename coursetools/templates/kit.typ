// What a kit's three PDFs share. coursetools/kits/paper.py calls these; sizes follow the type's.
#import "printed.typ": *

#let (wash, good, bad) = (rgb("#edf4f9"), rgb("#0a6b4d"), rgb("#a23b13"))

// Pandoc sets even a title apart as a paragraph.
#let inline(body) = {
  let parts = body.at("children", default: (body,)).filter(part => part.func() != parbreak)
  while parts.len() > 0 and parts.first() == [ ] { parts = parts.slice(1) }
  while parts.len() > 0 and parts.last() == [ ] { parts = parts.slice(0, -1) }
  parts.join()
}
#let full-title(week, title) = [#if week != "" [#week: ]#inline(title)]

// A box stands on its bottom edge, so maths in one must take up no room below its line.
#let on-its-line(alt, whole, body, ..around) = {
  set math.equation(alt: alt)
  if whole { box(..around, { set text(top-edge: "cap-height", bottom-edge: "baseline"); set par(leading: 1em); body }) } else { body }
}
#let spoken = on-its-line

// A table's words can wrap, so it is measured with each on a line of its own.
#let least-width(it) = measure(if it.func() == table { show " ": linebreak(); it } else { it }).width

// A display or a table is made smaller only if it would not fit.
#let fitted(it) = align(center, layout(room => {
  let wide = least-width(it)
  if wide > room.width { scale(room.width / wide * 100%, reflow: true, block(width: wide, it)) } else { it }
}))

// A figure has the width that it was drawn for. An author's image is at most `tallest`.
#let picture-within(tallest, file, alt, width) = box(layout(room => {
  let own = measure(image(file, alt: alt))
  let wide = if width.ends-with("in") { float(width.slice(0, -2)) * 1in } else { tallest * (own.width / own.height) }
  image(file, alt: alt, width: calc.min(wide, room.width))
}))
#let centred(body) = align(center, block(body))
#let steps(body) = body
#let step(body) = block(width: 100%, body)
#let output(body) = body
#let results(body) = body

#let kit-text(lang, body) = {
  set text(lang: lang, number-type: "lining")
  set raw(theme: none)
  set table(inset: (x: 0.6em, y: 0.35em), stroke: (_, y) => (bottom: if y == 0 { 0.07em } else { 0.03em } + muted))
  show table.cell.where(y: 0): set text(weight: "semibold")
  show table.cell: it => { set align(start) if it.align == auto; it }
  [#metadata(none)<course-start>] // links within the kit are sought from here
  body
}
