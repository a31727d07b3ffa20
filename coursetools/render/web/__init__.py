"""What is done to a web page after Quarto."""
