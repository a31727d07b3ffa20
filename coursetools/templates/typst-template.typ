// The handout's look. coursetools/lint/maths.py measures equations for this text size and width.
#let sans = "Source Sans 3"
#let ink = rgb("«text»")
#let accent = rgb("«accent»")
#let muted = rgb("#515b68")
#let rule = rgb("#c5ccd4")

// As a chapter of the book, a handout is set alone and cannot know its page numbers. So it names
// where its links lead, and leaves gaps for numbers. coursetools/book/ fills both in.
#let in-book = "book" in sys.inputs
#let chapters = if in-book { json("/book.json").chapters } else { () } // those that it links to
#let this-page = $course-page$
#let book-scheme = "course-book:"
#let book-link(page, name, body, said: "") = std.link(book-scheme + json.encode((page, name, said)), body)
// A number is (page, name, pages further on), "here" or "last". The one letter's colour tells which gap it is.
#let gap(words, ..numbers, digits: 4, side: "right") = context {
  let index = query(selector(<book-gap>).before(here())).len()
  let width = measure(words.replace("{}", "0" * digits)).width
  let look = (font: text.font, size: text.size.pt(), weight: text.weight, fill: text.fill.to-hex(), width: width.pt(), side: side)
  let colour = cmyk(..(1, 2, calc.quo(index, 256), calc.rem(index, 256)).map(byte => byte / 255 * 100%))
  [#metadata((words: words, numbers: numbers.pos(), look: look))<book-gap>#box(width: width, text(fill: colour, "0"))]
}

#let find(name) = {
  let start = query(<course-start>).at(0, default: none)
  if start == none or name == "" { start } else { query(label(name)).at(0, default: start) }
}
#let site-link(page, name, url, body) = {
  let away = if url != "" { link(url, body) } else { body }
  if page in chapters { book-link(page, name, body) } else if page != this-page { away } else {
    context if find(name) == none { away } else { link(find(name).location(), body) }
  }
}
#let link(target, ..body) = {
  if type(target) == label { site-link(this-page, str(target), "", ..body) } else { std.link(target, ..body) }
}
#let number-of(name) = {
  let target = find(name)
  numbering("1", ..target.at("counter", default: counter(target.func())).at(target.location()))
}
#let ref(name, supplement: none) = if in-book {
  metadata((ref: str(name), supplement: supplement)) // for the contents, if this is in a heading
  context book-link(this-page, str(name), [#supplement~#number-of(str(name))])
} else {
  context std.link(find(str(name)).location())[#supplement~#number-of(str(name))]
}

// Paper cannot be clicked, so a table that is an index needs page numbers.
#let with-page(it) = {
  let to-chapter = type(it.dest) == str and it.dest.starts-with(book-scheme)
  if type(it.dest) != location and not to-chapter { return it }
  let number = if not in-book [p.~#it.dest.page()] else {
    let (page, name, ..) = if to-chapter { json(bytes(it.dest.slice(book-scheme.len()))) } else { (this-page, "") }
    gap("p.\u{a0}{}", (page, name, if to-chapter { 0 } else { it.dest.page() - 1 }), digits: 3)
  }
  [#it~#text(font: sans, size: 8pt, fill: muted, number)]
}

// Whoever prints a lesson for a class may not want its answers.
#let where-hints-start() = {
  let hints = find("handout-hints")
  if hints.func() != heading { return }
  let at = hints.location().page()
  let words = "Hints and solutions start on page {}. To leave them off, print "
  words += if at > 2 { "pages {} to {}." } else { "page {}." }
  par(text(size: 9.5pt, if in-book {
    gap(words, (this-page, "handout-hints", 0), (this-page, "", 0), (this-page, "handout-hints", -1), side: "left")
  } else {
    (at, 1, at - 1).fold(words, (words, page) => words.replace("{}", str(page), count: 1))
  }))
}

#let spoken(alt, whole, body) = {
  set math.equation(alt: alt)
  if whole { box(body) } else { body }
}

// A short box stays in one piece. A long one must break, or its end would be lost.
#let kept(body, limit: 230pt) = layout(size => block(
  width: 100%, breakable: measure(body, width: size.width).height > limit, body,
))
#let boxed(colour, fill, body) = kept(block(
  width: 100%, fill: fill, stroke: (left: 2.5pt + colour), inset: (x: 11pt, y: 9pt), body,
))
#let lesson-key-idea = boxed.with(accent, rgb("#edf4f9"))
#let lesson-wrong = boxed.with(rgb("#a23b13"), rgb("#fbf0ea"))
#let lesson-right = boxed.with(rgb("#0a6b4d"), rgb("#ecf6f1"))
#let lesson-notice(body) = boxed(rule, none, text(font: sans, size: 9.5pt, body))
#let lesson-figure-text(body) = kept(pad(x: 14pt, bottom: 3pt, text(font: sans, size: 9.8pt, body)))
#let results(body) = {
  set table(inset: (x: 5pt, y: 3.5pt))
  set text(font: sans, size: 9pt, number-width: "tabular")
  show table.cell: set text(size: 9pt, weight: "regular")
  set strong(delta: 200)
  show table: kept
  body
}
// The first `heads` rows and the first column are names. A rule follows every fifth row.
#let number-table(caption, heads, rows) = block(breakable: false, width: 100%, above: 14pt, {
  set text(font: sans, number-width: "tabular")
  show table.cell: it => text(size: 9pt, weight: if it.x == 0 or it.y < heads { "bold" } else { "regular" }, it)
  block(below: 6pt, text(size: 10.5pt, weight: "semibold", caption))
  table(
    columns: (auto, ..(1fr,) * (rows.first().len() - 1)),
    align: (x, _) => if x == 0 { left } else { right },
    inset: (x, _) => (left: if x == 0 { 2pt } else { 0pt }, right: if x == 0 { 6pt } else { 2pt }, y: 2.85pt),
    stroke: (x, y) => (
      top: if y in (0, heads) { 0.9pt } else if y > heads and calc.rem(y - heads, 5) == 0 { 0.3pt },
      bottom: if y == rows.len() - 1 { 0.9pt },
      right: if x == 0 { 0.3pt },
    ),
    table.header(..rows.slice(0, heads).flatten()),
    ..rows.slice(heads).flatten(),
  )
})
#let is-drawn(it) = it.width == auto and "_files/figure-typst/" in repr(it.source)
#let beside(picture, words) = grid(columns: (190pt, 1fr), align: horizon, {
  show figure: set block(spacing: 0pt)
  show image: it => scale(if is-drawn(it) { 48% } else { 62% }, reflow: true, it)
  picture
}, words)
#let plain-caption(body) = block(sticky: true, inset: (x: 14pt), text(font: sans, size: 9.8pt, body))
#let lead-in(body) = block(width: 100%, sticky: true, body)
// paper.lua floats nothing where a listing may be taller than this limit.
#let listing(body) = kept(limit: 520pt, { set par(leading: 5.3pt); body })
#let ending = kept.with(limit: 600pt)
#let naming = kept // the text from which a figure floats

// What code draws is lettered for phones. It is shown at that size, unless too tall or too wide.
#let fitted(body, width: 441pt, height: 330pt) = {
  show image: it => if not is-drawn(it) { it } else {
    let size = measure(it)
    scale(calc.min(1, width / size.width, height / size.height) * 100%, reflow: true, it)
  }
  body
}
#let ruled = block.with(width: 100%, stroke: (y: 0.5pt + rule), inset: (y: 6pt))
// A tall figure has its words at its side, and the two fill the width. Any other has them below.
#let illustrated(picture, words) = layout(room => {
  let left-part = 0.67 * room.width
  let narrow = { show pad: it => it.body; set par(leading: 0.55em); words }
  let is-tall = measure(picture, width: room.width).height > 290pt
  let is-brief = measure(narrow, width: room.width - left-part - 10pt).height < 300pt
  ruled(if is-tall and is-brief {
    grid(columns: (left-part, 1fr), gutter: 10pt, align: horizon, fitted(picture, width: left-part), narrow)
  } else { picture; words })
})
#let explorer(body) = block(width: 100%, stroke: 0.5pt + accent, inset: 10pt, text(size: 10pt, fitted(body, width: 421pt, height: 270pt)))
#let framed = kept.with(limit: 560pt)
// What is too tall to float stays in the text, where it can break.
#let floating(body) = context {
  let fits = measure(body, width: 441pt).height < 560pt
  if fits { place(auto, float: true, clearance: 1.3em, block(width: 100%, align(left, body))) } else { body }
}
#let first-page-foot(body) = if not in-book { place(bottom, float: true, body) }
#let fact(name, body, sticky: false) = block(spacing: 0.55em, sticky: sticky, grid(
  columns: (68pt, 1fr), text(font: sans, size: 9pt, fill: muted, name), text(size: 10pt, body),
))
#let pair(first, second) = block(breakable: false, text(size: 10pt, grid(
  columns: (1fr, 1fr), gutter: 6pt, inset: 8pt, fill: rgb("#edf4f9"), first, second,
)))
// The first four cells are the columns' names.
#let symbol-table(title, ..cells) = {
  block(sticky: true, above: 1.2em, below: 0.5em, text(font: sans, weight: "semibold", title))
  show table.cell: set text(size: 8.8pt)
  set par(leading: 0.45em)
  set table.cell(breakable: false)
  table(
    columns: (76pt, 82pt, 1fr, 1.35fr), inset: (left: 0pt, right: 7pt, y: 3.5pt),
    table.header(..cells.pos().slice(0, 4)), ..cells.pos().slice(4),
  )
}
#let entry(body) = block(above: 1.5em, kept(body, limit: 170pt))
// The id goes where there is room. A formula too wide for a column shrinks a little, or floats.
#let sheet-card(name, id, body) = context {
  let room = (page.width - 2 * 32pt - 2 * 12pt) / 3
  let name = text(font: sans, size: 7.5pt, weight: "semibold", name)
  let id = box(text(font: sans, size: 7pt, fill: muted, id))
  let wide = measure(body).width
  let floats = 0.85 * wide > room
  let beside = wide + measure(id).width + 5pt < room
  let card = block(width: 100%, breakable: false, spacing: 0pt, inset: (y: 2.3pt), stroke: (top: 0.3pt + rule), {
    show math.equation: set align(left)
    show std.link: set text(fill: ink)
    set par(spacing: 0pt)
    block(below: 3.5pt, if beside { name } else [#name#h(4pt) #h(1fr) #id])
    set text(size: 0.99em * (room / wide)) if wide > room and not floats
    grid(columns: (1fr, auto), align: horizon, body, if beside { id })
  })
  if floats { place(auto, scope: "parent", float: true, clearance: 4pt, card) } else { card }
}
#let formula-card(title, body) = block(
  width: 100%, breakable: false, spacing: 0.8em, stroke: (top: 0.5pt + rule), inset: (top: 6pt),
  { block(below: 0.7em, text(font: sans, size: 9.8pt, title)); body },
)

#let titled(title, body) = {
  block(sticky: true, below: 0.75em, text(font: sans, weight: "semibold", fill: accent, title))
  body
}
#let self-check(title, body) = pad(top: 0.4em, kept(titled(title, body)))
#let solution(title, body) = block(above: 1.5em, kept(titled(title, body), limit: 150pt))

// Quarto's own callout cannot break across pages.
#let callout(body: [], title: "Note", icon_color: accent, ..rest) = boxed(
  icon_color, none, titled(title, body),
)

#let handout(
  title: [], subtitle: [], course: [], byline: [], credits: (), version: [], lang: "en",
  sheet: false, tables: false, body,
) = {
  let (ink, accent, muted) = if tables { (black,) * 3 } else { (ink, accent, muted) } // to photocopy
  set document(title: title, date: none)
  set text(font: "«print-font»", size: 11pt, fill: ink, lang: lang)
  set par(leading: 0.62em, spacing: 1em)
  let small = text.with(font: sans, size: 8.5pt, fill: muted)
  set page(
    header: small[#course #h(1fr) #title],
    footer: context small[
      Version #version · CC BY 4.0 #h(1fr)
      #if in-book { gap("Page {} of {}", "here", "last") } else [Page #counter(page).display() of #counter(page).final().first()]
    ],
  )

  set page(margin: (x: 32pt, top: 36pt, bottom: 36pt)) if sheet
  set page(margin: (x: 48pt, top: 56pt, bottom: 50pt)) if tables

  show heading: set text(font: sans, weight: "semibold")
  show heading: set block(above: 1.5em, below: 0.8em)
  show heading.where(level: 1): set text(size: if sheet { 15pt } else { 25pt })
  show heading.where(level: 2): set text(size: if sheet { 9pt } else { 15pt }, fill: accent)
  show heading.where(level: 3): set text(size: 12pt)
  show std.link: set text(fill: accent)
  show raw: set text(size: 8.6pt)
  set list(indent: 6pt)
  set enum(indent: 6pt)
  show terms.item: it => block(breakable: false, above: 0.8em, below: 0.8em, {
    show parbreak: none
    show block: part => part.body
    par(hanging-indent: 14pt)[#strong(it.term). #it.description]
  })

  set table(inset: (x: 9pt, y: 5pt), stroke: (_, y) => (bottom: 0.5pt + rule))
  show table: set text(size: 10pt)
  show table.cell.where(y: 0): set text(font: sans, weight: "semibold")
  show table.cell: it => {
    set align(start) if it.align == auto // a captioned table would centre its words
    show std.link: with-page
    it
  }
  show figure: set block(above: 1.3em, below: 0.8em)
  // Quarto counts a figure that has no label, though the web page does not.
  show figure.where(kind: "quarto-float-fig"): it => if it.has("label") { it } else {
    it.counter.update(count => count - 1)
    block(width: 100%, breakable: false, align(center, it.body) + if it.caption != none {
      pad(x: 14pt, align(left, text(font: sans, size: 9.8pt, it.caption.body)))
    })
  }
  show figure.where(kind: table): set block(breakable: true)
  show figure.where(kind: "quarto-float-tbl"): set block(breakable: true)
  show figure.where(kind: "quarto-float-tbl"): kept
  show figure.caption: it => block(width: 100%, sticky: it.position == top, inset: (x: 14pt), align(left, text(font: sans, size: 9.8pt)[
    #strong[#it.supplement #context it.counter.display(it.numbering).] #it.body
  ]))

  [#metadata(none)<course-start>]
  block(below: if sheet { 7pt } else { 1.6em }, width: 100%, stroke: (bottom: 1pt + accent), inset: (bottom: if sheet { 5pt } else { 12pt }), {
    set text(font: sans)
    set par(spacing: 10pt)
    show heading: set block(below: 12pt)
    heading(level: 1, title)
    if not sheet { par(text(size: 13pt, fill: muted, subtitle)) }
    if credits != () { par(small(credits.join[ · ])) }
    if byline != [] and not in-book { par(small(byline)) }
    context where-hints-start()
  })
  set heading(offset: 1)
  set text(size: 8pt, costs: (widow: 0%, orphan: 0%)) if sheet
  set par(leading: 2.5pt) if sheet
  set text(size: 10pt) if tables
  show raw: set text(fill: black) if tables
  show heading: set block(above: 6pt, below: 2.5pt) if sheet
  if sheet { columns(3, gutter: 12pt, body) } else { fitted(body) }
}
