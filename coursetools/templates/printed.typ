// What every PDF of render/typesetting.py starts from: the handout's functions, and these.
// A template imports it, and may define any of them again.
#import "typst-template.typ": *

#let horizontalrule = line(length: 100%, stroke: 0.5pt + rule) // Pandoc writes this name

// A template sizes pictures with a rule for `image`, unless the author has given a share of the width.
#let picture(file, alt, width) = {
  let share = width.match(regex("^([0-9.]+)%$"))
  box(image(file, alt: alt, width: if share == none { auto } else { float(share.captures.first()) * 1% }))
}

// Stop the build with a message. `at` is a source file and its line.
#let fault(at, message) = [#metadata((..at, message))<fault>]
#let stop-at-faults = context if "faults" not in sys.inputs and query(<fault>).len() > 0 {
  panic("course faults")
}
