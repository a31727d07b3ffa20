course:
  term:
  lms: Blackboard
  weeks: 15
  time-limit: 120

papersize: us-letter

website:
  title: A Small Course
  # site-url: https://example.org/small

project:
  render: []

lang: en

metadata-files: [.course/quarto.yml]
