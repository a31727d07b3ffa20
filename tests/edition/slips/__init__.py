"""Seeded slips of the kinds that books ship, planted in the lessons' source text.

Only `planting.py` and `quickly.py` touch the checker, and only to run it. So what the checker
overlooks is still planted.
"""
