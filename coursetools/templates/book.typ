// The book's cover and contents. Its chapters are set apart; see chapter.typ.
#let course = json("/book.json")
#let accent = rgb("«accent»")
#set document(title: course.title, date: none)
#set page(paper: course.paper, margin: (x: 77pt, top: 76pt, bottom: 68pt))
#set text(lang: course.lang)

// A heading again, from what chapter.typ took apart.
#let styles = (emph: emph, strong: strong, sub: sub, super: super, strike: strike, underline: underline, smallcaps: smallcaps)
#let rebuilt(piece) = if type(piece) == str { text(piece) } else if type(piece) == array {
  piece.map(rebuilt).sum(default: [])
} else if "maths" in piece {
  set math.equation(alt: piece.alt)
  box(eval(piece.maths, mode: "markup"))
} else if "code" in piece { raw(piece.code) } else if "double" in piece { smartquote(double: piece.double) } else {
  styles.at(piece.style)(rebuilt(piece.body))
}

#{
  set text(font: "Source Sans 3", size: 11pt, fill: rgb("«text»"))
  v(1fr)
  title(text(size: 38pt, weight: "semibold", fill: accent, course.title))
  line(length: 100%, stroke: 1.5pt + accent)
  par(text(size: 15pt)[Lessons, glossary and formula reference])
  if course.byline != "" { par(text(size: 13pt, course.byline)) }
  v(2fr)
  par[Version #course.version #if course.url != "" [· #link(course.url)]]
  par[
    Lessons are under CC BY 4.0, code is under MIT, and data keep their own terms. The lessons' original
    order and the running study's summary figures follow Matthew Hester's public _Statistical
    Inference_ course notes. Everything here is ungraded study material, the self-checks included.
  ]
  pagebreak()
  show heading: set text(size: 20pt, weight: "semibold", fill: accent)
  show outline.entry.where(level: 1): set text(weight: "semibold")
  show outline.entry.where(level: 1): set block(above: 1.3em, sticky: true)
  show outline.entry: set text(size: 9.5pt)
  show outline.entry: it => context {
    let (address, pages-on) = it.element.supplement.value
    let number = counter(page).final().first() + pages-on
    link(address, it.indented(none, [#it.body() #box(width: 1fr, it.fill) #sym.wj#number]))
  }
  heading(outlined: false, bookmarked: true)[Contents]
  // Only `outline` is tagged as a table of contents, and it lists headings: so here they are, unseen.
  place(hide({
    show heading: none
    for entry in course.headings {
      heading(level: entry.level, bookmarked: false, supplement: metadata((entry.address, entry.page)), rebuilt(entry.body))
    }
  }))
  columns(2, gutter: 22pt, outline(title: none, depth: 2, indent: 8pt))
}
