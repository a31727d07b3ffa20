"""Homework and exams, from the problems."""
