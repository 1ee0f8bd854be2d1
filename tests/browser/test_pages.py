from playwright.sync_api import expect

COUNTER = """
import ipywidgets
button = ipywidgets.Button(description="Count 0")
button.on_click(lambda _: setattr(button, "description", "Count 1"))
button
"""


def test_a_widget_answers_under_voila(visit, notebook, check_accessibility):
    page = visit(notebook(COUNTER))
    page.get_by_role("button", name="Count 0").click()
    expect(page.get_by_role("button", name="Count 1")).to_be_visible()
    check_accessibility(page)


def test_a_widget_answers_under_jupyterlab(visit_lab, notebook):
    page = visit_lab(notebook(COUNTER))
    page.get_by_role("button", name="Count 0").click()
    expect(page.get_by_role("button", name="Count 1")).to_be_visible()
