// The instructor's plan; see coursetools/kits/plan.py. No colour carries a meaning alone.
#import "kit.typ": *

#let margin = (x: 46pt, top: 58pt, bottom: 50pt)
#let lead(colour, words) = text(font: sans, weight: "bold", fill: colour, words)

#let picture = picture-within.with(1.5in)
#let beside(picture, words) = { pad(x: 14%, picture); words }
#let step(body) = grid(columns: (8pt, 1fr), pdf.artifact(text(fill: muted)[›]), body)
#let framed(colour, fill, body) = block(width: 100%, fill: fill, stroke: (left: 0.2em + colour), inset: (x: 0.7em, y: 0.55em), body)
#let lesson-key-idea = framed.with(accent, wash)
#let lesson-wrong = framed.with(bad, rgb("#fbf0ea"))
#let lesson-right = framed.with(good, rgb("#ecf6f1"))
#let lesson-notice = framed.with(rule, none)
#let options(..all) = enum(numbering: n => strong(numbering("A.", n)), ..all.pos().map(inline))
#let formulas(..parts) = for (name, display) in parts.pos().chunks(2) {
  block(width: 100%, breakable: false, { block(below: 0.5em, text(size: 0.9em, weight: "semibold", name)); display })
}

#let template(about, body) = {
  set page(paper: about.paper, margin: margin)
  set text(font: "«print-font»", size: 10pt, fill: ink)
  set par(leading: 0.52em, spacing: 0.75em)
  show heading: set text(font: sans, weight: "semibold", size: 11pt)
  show heading.where(level: 1): set text(size: 18pt, fill: accent)
  show math.equation.where(block: true): fitted
  kit-text(about.lang, body)
}

#let plan(week: "", course: "", title, body) = {
  let title = full-title(week, title)
  let small = text.with(font: sans, size: 8.5pt, fill: muted)
  set document(title: [#title (instructor’s plan)], date: none)
  set page(
    header: context small[
      #course · #title #h(1fr)
      #query(<part>).filter(mark => mark.location().page() <= here().page()).map(mark => mark.value).at(-1, default: none)
    ],
    footer: context small[
      For the instructor: it has the answers. #h(1fr) Page #counter(page).display() of #counter(page).final().first()
    ],
  )
  show heading.where(level: 2): set text(size: 13pt, fill: accent)
  body
}

#let chapter(name: "", title) = { pagebreak(weak: true); [#metadata(name)<part>]; title }

// In the largest type that keeps it on one page.
#let running-order(name: "", when: (), lengths: (), rows: (), ends: (), late: (), title, ..headlines) = {
  let order(size) = block(width: 100%, {
    set text(font: sans, size: size, number-width: "tabular")
    title
    for words in when { par(words) }
    table(
      columns: (auto, 1fr, auto, ..(auto,) * lengths.len(), auto),
      align: (x, y) => (if x in (1, lengths.len() + 3) { left } else { right }) + (if y == 0 { bottom } else { top }),
      inset: (x: 0.5em, y: size * 1.2 - 8pt),
      fill: (_, y) => if 0 < y and y <= rows.len() and rows.at(y - 1).kind != "" { wash },
      table.header([Slide], [Headline], [Minutes], ..lengths.map(length => [#(length)-minute\ class]), [If late]),
      ..rows.zip(headlines.pos()).map(((row, headline)) => (
        link(label("slide_" + str(row.number)), str(row.number)),
        [#if row.kind != "" { lead(accent, row.kind + ": ") }#inline(headline)],
        row.minutes,
        ..row.starts.map(start => if start == none { text(fill: muted)[skip] } else { start }),
        if row.cut [cut],
      )).flatten(),
      [], strong[End], [], ..ends.map(strong), [],
    )
    par(text(fill: muted)[Each time is when its slide comes up.])
    if late.dedup().len() == 1 { par[#lead(bad)[If you are late:] #late.first()] } else {
      for (length, words) in lengths.zip(late) { par[#lead(bad)[Late in a #(length)-minute class:] #words] }
    }
  })
  chapter(name: name, layout(room => {
    let fits(size) = measure(order(size), width: room.width).height <= room.height
    let size = (10pt, 9.5pt, 9pt, 8.5pt).find(fits)
    order(if size == none { 8pt } else { size })
  }))
}

#let legend() = block(sticky: true, text(font: sans, size: 9pt, fill: muted)[
  What the class sees is in a frame, and your notes are at its side. A step, marked ›, comes up when you click.
])
#let aside(colour, name, body) = block(width: 100%, stroke: (left: 1.5pt + colour), inset: (left: 7pt, y: 2pt), {
  block(sticky: true, below: 0.55em, text(size: 9pt, lead(colour, name)))
  body
})
#let mistake = aside.with(bad, "What students get wrong")
#let worked = aside.with(good, "Solution")
#let reasons(answer: "", ticks: (), ..all) = aside(good, "Answer: " + answer, grid(
  columns: (auto, 1fr), column-gutter: 6pt, row-gutter: 0.65em,
  ..ticks.zip(all.pos()).enumerate(start: 1).map(((n, (right, reason))) => (
    lead(if right { good } else { muted })[#numbering("A.", n) #if right [Right.] else [No.]], reason,
  )).flatten(),
))

#let is-empty(body) = inline(body) == none

#let item(tags: (), title, shown, said, under) = block(above: 13pt, kept(limit: 330pt, {
  show heading: set text(size: 11pt, fill: ink)
  show table: fitted
  block(width: 100%, sticky: true, below: 7pt, stroke: (top: 0.6pt + muted), inset: (top: 6pt), grid(
    columns: (1fr, auto), column-gutter: 12pt, title,
    text(font: sans, size: 9pt, weight: "semibold", fill: accent, tags.join[ · ]),
  ))
  let frame = block(width: 100%, stroke: 0.5pt + rule, radius: 3pt, inset: 7pt, text(font: sans, size: 9pt, shown))
  if is-empty(shown) { said } else if is-empty(said) {
    grid(columns: (9fr, 11fr), column-gutter: 12pt, frame, under)
  } else {
    grid(columns: (9fr, 11fr), column-gutter: 12pt, frame, said)
  }
  if is-empty(shown) or not is-empty(said) { under }
}))
