// The class sheet: black on white, and laid out alike on Letter and A4, within what both can hold.
#import "kit.typ": *

#let area = (width: 182mm, height: 246mm)
#let top-margin = 15mm
#let papers = (us-letter: (215.9mm, 279.4mm), a4: (210mm, 297mm))

#let picture = picture-within.with(2in)
#let beside(picture, words) = layout(room => grid(
  columns: (calc.min(measure(picture).width, room.width * 0.55), 1fr), column-gutter: 12pt, picture, words,
))
#let lesson-key-idea(body) = block(width: 100%, stroke: 1pt, inset: 7pt, body)
#let lesson-notice(body) = block(width: 100%, stroke: (left: 1.5pt), inset: (left: 7pt, y: 3pt), body)
#let lesson-wrong = lesson-notice
#let lesson-right = lesson-notice

// As many across as have room.
#let across(items, most, gap, make) = layout(room => {
  let wide = calc.max(..items.map(item => measure(item).width)) + gap
  make(calc.clamp(calc.floor((room.width + gap) / wide), 1, calc.min(most, items.len())))
})
#let formulas(..parts) = {
  let cards = parts.pos().chunks(2).map(((name, display)) => {
    block(below: 5pt, text(font: sans, size: 9.5pt, weight: "semibold", name))
    show math.equation.where(block: true): set block(spacing: 0pt)
    display
  })
  across(cards, 3, 14pt, count => grid(columns: (1fr,) * count, column-gutter: 14pt, row-gutter: 9pt, align: center, ..cards))
}
#let options(..all) = {
  let items = all.pos().enumerate(start: 1).map(((n, words)) => grid(
    columns: (1.5em, auto), text(font: sans, weight: "bold", numbering("A.", n)), inline(words),
  ))
  across(items, 5, 14pt, count => {
    let count = if count < items.len() { calc.min(count, 2) } else { count }
    grid(columns: (1fr,) * count, column-gutter: 14pt, row-gutter: 7pt, ..items)
  })
}

#let template(about, body) = {
  let (wide, high) = papers.at(about.paper)
  set page(paper: about.paper, footer-descent: 9pt, margin: (
    x: (wide - area.width) / 2, top: top-margin, bottom: high - top-margin - area.height,
  ))
  set text(font: "«print-font»", size: 10.5pt)
  set par(leading: 0.55em, spacing: 0.8em)
  show heading: set text(font: sans, size: 11pt, weight: "bold")
  show heading: set block(above: 10pt, below: 6pt)
  show heading.where(level: 1): set text(size: 16pt)
  show math.equation.where(block: true): fitted
  show table: fitted
  show: kit-text.with(about.lang)
  set table(stroke: 0.5pt, inset: (x: 8pt, y: 6pt))
  show table.cell: it => if inline(it.body) == none { box(width: 15mm, height: 23pt, it) } else { it } // to fill in
  body
}

#let total(lengths) = lengths.sum(default: 0pt)

// Where page 2 starts, so that the problems with least to spare get as much as they can.
#let best-break(heights, rooms) = {
  if total(heights) <= area.height { return heights.len() }
  let stretch(from, to) = {
    let (spare, room) = (area.height - total(heights.slice(from, to)), total(rooms.slice(from, to)))
    if spare < 0pt { -1 } else if room == 0pt { 0.0 } else { spare / room }
  }
  let breaks = range(1, heights.len()).map(at => (at, calc.min(stretch(0, at), stretch(at, heights.len()))))
  breaks.filter(((_, least)) => least >= 0).sorted(key: ((_, least)) => least).map(array.first).at(-1, default: none)
}

#let class-sheet(week: "", course: "", rooms: (), at: none, title, ..sections) = {
  let title = full-title(week, title)
  set document(title: [#title (class sheet)], date: none)
  set page(footer: context text(font: sans, size: 8.5pt)[
    #course · #title #h(1fr) Page #counter(page).display() of #counter(page).final().first()
  ])
  let top = grid(
    columns: (1fr, 68mm), column-gutter: 14pt, align: bottom, heading(level: 1, title),
    text(font: sans)[Name #box(width: 1fr, height: 16pt, stroke: (bottom: 0.6pt))],
  )
  let rooms = (0pt, ..rooms.map(room => room * 1cm))
  let parts = (top, ..sections.pos()).zip(rooms).map(((body, room)) => block(width: 100%, spacing: 0pt, {
    block(width: 100%, spacing: 0pt, sticky: room > 0pt, body)
    block(spacing: 0pt, breakable: false, height: room + 12pt)
  }))
  context {
    let heights = parts.map(part => measure(part, width: area.width).height)
    let second = best-break(heights, rooms)
    for (index, (part, room)) in parts.zip(rooms).enumerate() {
      if index == second { pagebreak() }
      part
      if room > 0pt { v(room / 1cm * 1fr) }
    }
  }
  context if here().page() > 2 {
    let over = here().position().y - top-margin + (here().page() - 3) * area.height
    fault(at, "the class sheet runs about " + str(calc.ceil(over / 1cm)) + " cm past its two pages; cut some text or a problem, or lower a room= or a fig-height")
  }
}
