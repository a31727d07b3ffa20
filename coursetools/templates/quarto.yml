# What Quarto is told besides the course's _quarto.yml. Paths start from the course's folder.
project:
  type: website
  output-dir: .course/quarto # plain Quarto empties this folder; only a checked site goes to _site
  execute-dir: project
  pre-render: python -m coursetools before-render
  post-render: python -m coursetools after-render

website:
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

lang: en
from: markdown+tex_math_single_backslash # for titles and captions; see reading/pandoc.py
strip-comments: true
bibliography: references.bib
link-citations: true
shift-heading-level-by: -1 # on paper, even if a page has # headings; see filters/headings.lua

execute:
  daemon: false

filters:
  - { at: pre-ast, path: .course/tool/filters/tree.lua }
  - { at: pre-ast, path: .course/tool/filters/marks.lua }
  - { at: pre-ast, path: .course/tool/filters/blocks.lua }
  - { at: pre-ast, path: .course/tool/filters/paper.lua }
  - { at: pre-ast, path: .course/tool/filters/shortcodes.lua }
  - { at: pre-ast, path: .course/tool/filters/words.lua }
  - { at: post-quarto, path: .course/tool/filters/notation.lua }
  - { at: post-quarto, path: .course/tool/filters/page.lua }
  - { at: post-render, path: .course/tool/filters/headings.lua }
  - { at: post-render, path: .course/tool/filters/maths.lua }

format:
  html:
    theme:
      - .course/tool/styles/theme.scss
      - .course/tool/styles/course.scss
      - .course/tool/styles/navigation.scss
      - .course/tool/styles/lookup.scss
      - .course/tool/styles/notation.scss
      - .course/tool/styles/schedule.scss
      - .course/tool/styles/interactive.scss
    shift-heading-level-by: 0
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
