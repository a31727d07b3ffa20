// A kit's slides, one to a page. The sizes are those of styles/deck.scss, where 4 px are 3 pt.
#import "kit.typ": *

#let (wide, high) = (960pt, 540pt)
#let margin = (x: 48pt, top: 30pt, bottom: 36pt)
#let area = (width: wide - 2 * margin.x, height: high - margin.top - margin.bottom)
#let kinds = (vote: "Vote", board: "At the board", activity: "Activity")

#let picture = picture-within.with(4.4in)
#let beside(picture, words) = layout(room => grid(
  columns: (calc.min(measure(picture).width, room.width * 0.6), 1fr), column-gutter: 24pt, align: horizon, picture, words,
))

#let template(about, body) = {
  set page(width: wide, height: high, margin: margin, fill: rgb("«background»"), footer-descent: 4pt)
  set text(font: sans, size: 25.5pt, fill: ink)
  set par(leading: 0.55em, spacing: 0.9em)
  show heading: set text(size: 25.5pt, weight: "semibold", fill: accent)
  show heading.where(level: 1): set text(size: 48pt)
  show heading.where(level: 2): set text(size: 31pt)
  show heading: set block(below: 0.8em)
  show std.link: set text(fill: accent)
  kit-text(about.lang, body)
}

#let deck(week: "", course: "", title, body) = {
  let title = full-title(week, title)
  set document(title: [#title (slides)], date: none)
  set page(footer: context text(size: 14pt, fill: muted)[#course · #title #h(1fr) #counter(page).display()])
  body
}

#let slide(kind: "", part: 1, at: none, headline, body) = {
  // A table's words can wrap, so it is measured with each on a line of its own.
  let no-wider(it) = layout(room => {
    if measure({ show " ": linebreak(); it }).width > room.width {
      fault(at, "this slide is too wide for its page; break its formula into rows, or give its table fewer columns")
    }
    block(width: 100%, align(center, it))
  })
  let whole = block(width: 100%, {
    show math.equation.where(block: true): no-wider
    show table: no-wider
    headline
    body
  })
  pagebreak(weak: true)
  context {
    let over = measure(whole, width: area.width).height - area.height
    if over > 0pt {
      fault(at, "this slide is " + str(calc.ceil(over / area.height * 100)) + "% too tall for its page; split it, or cut words or the fig-height")
    }
  }
  block(height: 100%, breakable: false, align(if kind == "title" { horizon } else { top }, whole))
}
