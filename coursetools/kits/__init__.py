"""A lesson's class kit: slides, a class sheet and a plan, from one source in slides/."""
