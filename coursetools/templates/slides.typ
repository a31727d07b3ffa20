// A kit's slides, one to a page. The sizes are those of styles/deck/slides.css, in its pixels.
#import "kit.typ": *

#let px = 0.75pt
#let (wide, high) = (1280 * px, 720 * px)
#let margin = (x: 44 * px, top: 23 * px, bottom: 50 * px)
#let area = (width: wide - 2 * margin.x, height: high - margin.top - margin.bottom)
#let looks = ((38, 44), (36, 36), (36, 26), (34, 24), (32, 20), (32, 14)) // type and gaps, as in deck/start.js
#let (band, gold) = (rgb("«sidebar»"), rgb("«highlight»"))
#let kinds = (vote: "Vote", board: "At the board", activity: "Activity")

#let line-height(ems) = (top-edge: (ems / 2 + 0.3) * 1em, bottom-edge: (0.3 - ems / 2) * 1em)
// Short maths fills a line as words do, even when it stands alone.
#let spoken(alt, whole, body) = on-its-line(alt, whole, body, inset: (top: 0.2em, bottom: 0.35em), baseline: 0.35em)
#let picture = picture-within.with(420 * px)
#let beside(picture, words) = layout(room => grid(
  columns: (calc.min(measure(picture).width, room.width * 0.6), 1fr), column-gutter: 28 * px, align: horizon, picture, words,
))
#let framed(colour, fill, body) = block(
  width: 100%, fill: fill, stroke: (left: 8 * px + colour), outset: (left: -4 * px),
  inset: (left: 30 * px, right: 22 * px, y: 14 * px), body,
)
#let lesson-key-idea = framed.with(accent, wash)
#let lesson-notice = framed.with(gold, rgb("#fdf6e5"))
#let lesson-wrong = framed.with(bad, rgb("#fbf0ea"))
#let lesson-right = framed.with(good, rgb("#ecf6f1"))
#let formulas(..parts) = for (name, display) in parts.pos().chunks(2) {
  block(width: 100%, stroke: 2 * px + accent, radius: 8 * px, inset: (x: 22 * px, top: 10 * px, bottom: 16 * px), {
    block(below: 4 * px, text(size: 24 * px, weight: "semibold", fill: accent, name))
    display
  })
}
#let options(..all) = context grid(
  columns: (52 * px, 1fr), row-gutter: par.spacing / 2, fill: (x, _) => if x == 0 { accent } else { wash },
  align: (center + horizon, start), inset: (x, _) => (x: x * 16 * px, y: 7 * px),
  ..all.pos().enumerate(start: 1).map(((n, words)) => (
    text(fill: white, weight: "bold", numbering("A", n)), inline(words),
  )).flatten(),
)

#let template(about, body) = {
  set page(width: wide, height: high, margin: margin, footer-descent: 0pt)
  set text(font: sans, size: 32 * px, fill: ink, ..line-height(1.3))
  set par(leading: 0pt)
  set list(marker: text(fill: accent)[•], indent: 0.4em)
  show heading: set text(size: 32 * px, weight: "semibold", fill: accent, ..line-height(1.1))
  show heading.where(level: 1): set text(size: 64 * px)
  show heading.where(level: 2): set text(size: 42 * px)
  show math.equation: set text(size: 1.1em)
  show math.equation.where(block: true): set par(leading: 0.5em)
  show quote.where(block: true): it => lesson-key-idea(it.body)
  show std.link: set text(fill: accent)
  show raw.where(block: true): set text(size: 24 * px)
  show raw.where(block: true): block.with(width: 100%, fill: wash, inset: (x: 18 * px, y: 10 * px))
  show: kit-text.with(about.lang)
  set table(inset: (x: 20 * px, y: 4 * px), stroke: (_, y) => (bottom: if y == 0 { 3 * px + ink } else { px + rule }))
  body
}

#let deck(week: "", title, body) = {
  set document(title: [#full-title(week, title) (slides)], date: none)
  body
}

// It takes the first look that fits.
#let slide(kind: "", foot: "", at: none, place, headline, body) = {
  let whole(look, if-too-wide) = block(width: 100%, {
    let (size, gap) = look.map(pixels => pixels * px)
    let no-wider(it) = layout(room => {
      if least-width(it) > room.width { if-too-wide }
      block(width: 100%, align(center, it))
    })
    set text(size: size)
    set par(spacing: gap)
    set list(spacing: gap / 2)
    set enum(spacing: gap / 2)
    show heading: set block(spacing: gap)
    show math.equation.where(block: true): no-wider
    show table: no-wider
    if kind == "title" {
      text(fill: muted, place)
      block(width: 100%, stroke: (bottom: 8 * px + gold), inset: (bottom: 28 * px), headline)
    } else if kind in kinds {
      let tag = box(fill: band, radius: 6 * px, inset: (x: 14 * px, y: 6 * px), text(
        fill: white, size: 26 * px, weight: "semibold", kinds.at(kind),
      ))
      grid(columns: (auto, 1fr), column-gutter: 16 * px, tag, headline)
    } else { headline }
    body
  })
  let footer = context align(right, text(size: 24 * px, fill: muted, ..line-height(1))[#foot #h(24 * px) #counter(page).display()])
  page(footer: footer, context {
    let over(look, if-too-wide) = measure(whole(look, if-too-wide), width: area.width).height - area.height
    let look = looks.find(look => over(look, block(height: high)) <= 0pt)
    if look == none {
      look = looks.last()
      let share = calc.ceil(over(look, none) / area.height * 100)
      if share > 0 {
        fault(at, "this slide is " + str(share) + "% too tall for its page; split it, or cut words or the fig-height")
      }
    }
    let too-wide = fault(at, "this slide is too wide for its page; break its formula into rows, or give its table fewer columns")
    block(height: 100%, breakable: false, align(if kind == "title" { horizon } else { top }, whole(look, too-wide)))
  })
}
