// The words that fill the chapters' gaps, one to a page, with their baseline across its middle.
#set page(width: 600pt, height: 40pt, margin: 0pt)
#set text(top-edge: "baseline")
#let (looks, stamps) = json("/book.json")

#for (words, look) in stamps {
  let (font, size, weight, fill, width, side) = looks.at(look)
  let words = box(text(font: font, size: size * 1pt, weight: weight, fill: rgb(fill), words))
  pagebreak(weak: true)
  v(20pt)
  context {
    let spare = width * 1pt - measure(words).width
    if spare < -0.1pt { scale(x: width * 1pt, y: 100%, reflow: true, words) } else {
      move(dx: if side == "right" { spare } else { 0pt }, words)
    }
  }
}
