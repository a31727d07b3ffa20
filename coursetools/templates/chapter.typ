// A handout as Quarto wrote it, as a chapter of the book. What the rest of the book needs to know of
// it is attached to the PDF, since `typst query` would set it a second time.
#let about = json("/book.json")

// A heading as plain values, from which book.typ makes its line of the contents.
#let pieces(it) = {
  let kind = repr(it.func())
  if kind == "metadata" and type(it.value) == dictionary {
    if "maths" in it.value { return it.value }
    if "ref" not in it.value { return () }
    let (ref, supplement) = it.value
    let target = query(label(ref)).first()
    let count = target.at("counter", default: counter(target.func())).at(target.location())
    return pieces([#supplement~#numbering("1", ..count)])
  }
  if kind in ("equation", "footnote") { () }
  else if kind in ("space", "linebreak") { " " }
  else if kind == "raw" { (code: it.text) }
  else if kind == "smartquote" { (double: it.at("double", default: true)) }
  else if kind in ("emph", "strong", "sub", "super", "strike", "underline", "smallcaps") { (style: kind, body: pieces(it.body)) }
  else if it.has("text") { it.text }
  else {
    let inner = it.at("children", default: (it.at("body", default: it.at("child", default: none)),))
    inner.filter(part => type(part) == content).map(pieces)
  }
}
#let spot(it) = {
  let (page, x, y) = it.location().position()
  (page, x.pt(), y.pt())
}

#context pdf.attach("/notes.json", mime-type: "application/json", description: "For the book", bytes(json.encode((
  anchors: about.labels.map(name => (name, query(label(name)))).filter(((_, found)) => found != ())
    .map(((name, found)) => (name, spot(found.first()))).to-dict() + ("": spot(query(<course-start>).first())),
  headings: query(heading.where(outlined: true)).filter(it => it.level <= 2)
    .map(it => (level: it.level, spot: spot(it), body: pieces(it.body))),
  names: query(heading).filter(it => it.has("label")).map(it => str(it.label)),
  gaps: query(<book-gap>).map(it => it.value),
), pretty: false)))
#include about.source
