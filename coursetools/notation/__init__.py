"""Which glossary term each symbol stands for: in a lesson, and in the table of symbols."""
