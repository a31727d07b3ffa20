"""Install veraPDF, which only the tests use. With Java it takes over 500 MB."""

from coursetools import installing

PROGRAM = "verapdf ==1.31.79"
PREFIX = installing.folder_for(PROGRAM)
STAMP = PREFIX / "installed"

if __name__ == "__main__":
    installing.once("veraPDF", PREFIX, lambda: installing.from_conda([PROGRAM], PREFIX))
