"""The bootstrap and randomization tests."""
