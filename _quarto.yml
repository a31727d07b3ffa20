# Your course's details. Whatever is left empty is left off the site and the handouts.
course:
  instructor:
  institution:
  term:
  lms: Blackboard # where graded work lives
  weeks: 15
  time-limit: 120 # seconds for one page's code

papersize: us-letter # or a4

website:
  title: Statistical Inference
  # The address where the site is published. Links in the handouts need it.
  # site-url: https://example.org/inference

  # The rest of this file is machinery.
  draft-mode: gone
  page-navigation: true
  search:
    type: textbox
  sidebar:
    style: docked
    search: true
  page-footer:
    center: >-
      Lessons: [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/). Code: MIT.
      Data keep their own terms.

project:
  type: website
  output-dir: .course/quarto # plain Quarto empties this folder; only a whole site goes to _site
  execute-dir: project
  # Only these pages are published. Add a folder of your own in the same way.
  render: [/*.qmd, /weeks/*.qmd, /glossary/*.qmd, /reference/*.qmd]
  pre-render: python -m coursetools before-render
  post-render: python -m coursetools after-render

metadata-files: [.course/navigation.yml] # written before each render
lang: en
from: markdown+tex_math_single_backslash
strip-comments: true
bibliography: references.bib
link-citations: true

execute:
  daemon: false

filters:
  - { at: pre-ast, path: _extensions/course/filters/marks.lua }
  - { at: pre-ast, path: _extensions/course/filters/blocks.lua }
  - { at: pre-ast, path: _extensions/course/filters/paper.lua }
  - { at: post-quarto, path: _extensions/course/filters/page.lua }
  - { at: post-render, path: _extensions/course/filters/maths.lua }

format:
  html:
    theme:
      - default
      - _extensions/course/styles/theme.scss
      - _extensions/course/styles/course.scss
      - _extensions/course/styles/navigation.scss
      - _extensions/course/styles/lookup.scss
      - _extensions/course/styles/interactive.scss
    canonical-url: true
    html-math-method: plain
    fig-format: svg
    toc: true
    toc-depth: 3
    toc-title: On this page
    format-links: false
    highlight-style: a11y
    appendix-style: none
    grid:
      sidebar-width: 270px
      body-width: 720px
      margin-width: 250px
