# Your course's details. Releases leave this file alone. What is left empty is left off the site.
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

project:
  # Folders of your own pages to publish, such as [/homework/]. The course's own need no mention.
  render: []

metadata-files: [.course/quarto.yml] # the tool's settings; any that you set here come first
