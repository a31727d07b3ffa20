"""The same data, analysed in each of the course's frameworks."""
