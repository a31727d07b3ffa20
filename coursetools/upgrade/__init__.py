"""A copy of the course: which release it pins, and how it moves to another."""
