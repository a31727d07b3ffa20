"""The least drawing that the tool's tests need."""
