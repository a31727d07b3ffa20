#show: handout.with(
  title: [$title$],
  subtitle: [$subtitle$],
  course: [$course-title$],
  byline: [$course-byline$],
  version: [$course-version$],
  lang: "$lang$",
  sheet: $if(formula-sheet)$true$else$false$endif$,
)
