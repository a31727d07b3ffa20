"""The book is set chapter by chapter, so that an edit sets one again, and then joined."""
