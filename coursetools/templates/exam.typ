// A printed form, or its key; see coursetools/assess/paper.py. All is black, to be photocopied.
#import "printed.typ": *

#let margin = (x: 64pt, top: 64pt, bottom: 60pt)
#let indent = 22pt
#let gap = 16pt // between problems
#let small = text.with(font: sans, size: 9pt)
#let blank(width) = box(width: width, stroke: (bottom: 0.6pt))
#let room-across() = page.width - 2 * margin.x
#let room-down() = page.height - margin.top - margin.bottom
#let room-left() = page.height - margin.bottom - here().position().y
#let height(body) = measure(body, width: room-across()).height
#let beside-name(name, body, width: indent) = if name == "" { body } else {
  grid(columns: (width, 1fr), name, body)
}

// What code draws is lettered for phones.
#let picture(file, alt, width) = context {
  let full = measure(image(file, alt: alt))
  let share = calc.min(0.8, (room-across() - indent) / full.width, 400pt / full.height)
  box(width: 100%, align(center, image(file, alt: alt, width: share * full.width)))
}

#let options(names: (), ..texts) = pad(left: 6pt, grid(
  columns: (indent, 1fr), row-gutter: 9pt,
  ..names.map(name => text(font: sans, weight: "semibold", name + ".")).zip(texts.pos()).flatten(),
))

#let answer-line(precision: "", label) = grid(
  columns: (1fr, 110pt), column-gutter: 8pt, align: (right + bottom, bottom),
  [#label #box[(#precision):]], blank(100%),
)

// Its parts each stay whole, and so does the problem if it fits on a page.
#let problem(number, plan, contents, extra: 0pt, whole: true) = block(
  width: 100%, breakable: not whole, above: gap, below: gap,
  {
    heading(level: 2)[Problem #number #h(1fr) #small(weight: "regular", plan.points)]
    block(width: 100%, sticky: true, contents.first())
    for (part, (question, answer)) in plan.parts.zip(contents.slice(1).chunks(2)) {
      let name = if whole or part.name == "" { part.name } else { str(number) + part.name }
      let body = beside-name(name, width: if whole { indent } else { 30pt }, {
        block(width: 100%, below: 0pt, question)
        v(if part.room > 0 { part.room * 1pt + extra } else { 10pt })
        block(width: 100%, spacing: 0pt, answer)
        if part.room == 0 { v(extra / 3) }
      })
      block(width: 100%, above: if part.name in ("", "(a)") { 1em } else { 1.5em }, kept(body, limit: 600pt))
    }
  },
)

// The room that a page has to spare goes to its working; options get a third of a share.
#let questions(plan: (), ..contents) = context {
  let (rest, pages, free) = (contents.pos(), ((),), (room-left(),))
  for (index, each) in plan.enumerate() {
    let count = 1 + 2 * each.parts.len()
    let make = problem.with(index + 1, each, rest.slice(0, count))
    rest = rest.slice(count)
    let tall = height(make())
    let whole = tall <= room-down()
    if if whole { tall + gap } else { room-down() / 2 } > free.last() {
      pages.push(())
      free.push(room-down() + gap)
    }
    pages.last().push((make.with(whole: whole), each.parts.map(part => if part.room > 0 { 1 } else { 1 / 3 }).sum()))
    free.last() -= tall + gap
  }
  block(width: 100%, height: 0pt, spacing: 0pt) // or `here` would follow a problem to the next page
  for (index, (problems, spare)) in pages.zip(free).enumerate() {
    if index > 0 { pagebreak(weak: true) }
    if problems == () { block(above: 3em, text(font: sans)[The problems start on the next page.]) }
    let spaces = calc.max(1, problems.map(pair => pair.last()).sum(default: 0))
    for (make, _) in problems { make(extra: calc.clamp((spare - 8pt).pt() / spaces, 0, 150) * 1pt) }
  }
}

#let mistakes(given: (), ..reasons) = if given != () {
  grid(
    columns: (auto, 1fr), column-gutter: 0.7em, row-gutter: 0.5em,
    ..given.map(value => text(number-width: "tabular", value)).zip(reasons.pos()).flatten(),
  )
}

// On one page: in smaller type if need be, and then with the mistakes' values alone.
#let answer-list(rows: (), ..remarks) = context {
  let listed(size, brief) = {
    set text(size: size)
    set par(leading: 0.45em)
    show table.cell: set text(size: size)
    table(
      columns: (auto, auto, auto, auto, 1fr), inset: (x: 0.55em, y: if brief { 0.3em } else { 0.45em }),
      stroke: (_, y) => (top: if y > 0 and rows.at(y - 1).first { 0.5pt }),
      table.header[Problem][Points][Answer][Accept][#if brief [Known mistakes] else [Known mistakes, or the right option]],
      ..rows.zip(remarks.pos().chunks(2)).map(((row, remark)) => (
        row.name, row.points, strong(row.answer), row.accept, remark.at(int(brief)),
      )).flatten(),
    )
  }
  let ways = ((10pt, false), (9pt, false), (8pt, false), (10pt, true), (9pt, true), (8pt, true))
  let fit = ways.find(way => height(listed(..way)) < room-left() - 14pt)
  listed(..if fit == none { (9pt, true) } else { fit })
  pagebreak()
}

#let answered(label: "", question, answer, remarks) = kept(beside-name(label, {
  question
  block(width: 100%, stroke: (left: 2pt), inset: (left: 8pt, y: 2pt), {
    block(below: 0.8em, answer)
    text(size: 9pt, remarks)
  })
}))

#let worked(title: "", facts: "", asked, solution) = block(width: 100%, above: 20pt, kept(limit: 420pt, {
  heading(level: 2)[#title #h(1fr) #box(small(weight: "regular", facts))]
  asked
  kept({
    block(sticky: true, below: 0.7em, text(font: sans, weight: "semibold")[Solution])
    solution
  })
}))

#let template(about, body) = {
  let name = about.form + if about.key { ": key" }
  set document(title: about.title + ", " + name, date: none)
  set text(font: "«print-font»", size: if about.key { 10pt } else { 11pt }, lang: about.lang.split("-").first())
  set par(leading: 0.62em, spacing: 1em)
  set page(
    paper: about.paper, margin: margin,
    header: context if here().page() > 1 and not about.key { align(right, small[#about.names.first() #blank(170pt)]) },
    footer: context small(grid(
      columns: (1fr, auto), column-gutter: 16pt,
      [#about.title · #name · #about.code],
      [Page #counter(page).display() of #counter(page).final().first()],
    )),
  )
  show heading: set text(font: sans, weight: "semibold")
  show heading.where(level: 1): set text(size: 19pt)
  show heading.where(level: 2): it => block(
    width: 100%, sticky: true, below: 9pt, stroke: (top: 0.6pt), inset: (top: 7pt), text(size: 11.5pt, it),
  )
  show raw: set text(size: 8.6pt, fill: black)
  show quote.where(block: true): it => block(spacing: 1em, inset: (x: 12pt), block(stroke: (left: 0.8pt), inset: (left: 9pt, y: 3pt), it.body))
  show quote.where(block: true): set block(above: 1em, below: 1em)
  set list(indent: 6pt)
  set enum(indent: 6pt)
  set table(inset: (x: 9pt, y: 4.5pt), stroke: (_, y) => (bottom: if y == 0 { 0.8pt } else { 0.3pt }))
  show table: set text(size: 10pt, number-width: "tabular")
  show table.cell.where(y: 0): set text(font: sans, weight: "semibold")

  grid(
    columns: (1fr, auto), column-gutter: 16pt, row-gutter: 10pt,
    small(about.course), [],
    heading(level: 1, about.title), text(font: sans, size: 19pt, weight: "semibold", name),
    grid.cell(colspan: 2, text(font: sans, size: 10pt, about.facts)),
  )
  if not about.key {
    block(above: 30pt, below: 16pt, text(font: sans, size: 10pt)[
      #about.names.first() #blank(3fr) #h(12pt) #about.names.last() #blank(110pt)
    ])
    text(size: 10.5pt, list(indent: 0pt, ..about.instructions))
  }
  v(0pt)
  body
}
