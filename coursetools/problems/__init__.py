"""Problems that draw fresh numbers: reading a file of them, and proving each variant."""
