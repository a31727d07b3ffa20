"""Bytecode that one job leaves for the next stands for the module's text, and for nothing else."""

from small import hidden


def test_a_module_that_warns_as_it_is_compiled_warns_on_each_page(course):
    course.write("helper.py", "same = lambda x: x is 1\n")
    assert course.page_faults(hidden("#| warning: false\nimport helper")) == []
    [(_, message)] = course.page_faults(hidden("import helper"))
    assert "Did you mean" in message


def test_modules_with_one_text_each_know_their_own_file(course):
    for name in ("one", "two"):
        course.write(f"{name}.py", "def here():\n    pass\n")
    code = (
        "import one, two\nfor m in one, two:\n    assert m.here.__code__.co_filename == m.__file__"
    )
    assert course.page_faults(hidden(code)) == []
