"""One Voilà, one JupyterLab and one Chromium serve every test. Each test is a new learner."""

import shutil
import uuid

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hearts_tutor.serving.notebooks import NOTEBOOKS
from hearts_tutor.serving.requests.learners import COOKIE, name_for, new_key
from tools import harness

expect.set_options(timeout=harness.PATIENCE * 1000 / 2)
DESKTOP = {"width": 1280, "height": 900}


@pytest.fixture(scope="session")
def lessons(tmp_path_factory):
    """A copy of the notebooks, so that tests may add to them and JupyterLab may save them."""
    return shutil.copytree(NOTEBOOKS, tmp_path_factory.mktemp("served") / "notebooks")


@pytest.fixture(scope="session")
def voila(tmp_path_factory, lessons):
    with harness.tutor(tmp_path_factory.mktemp("voila"), "serve", "--lessons", lessons) as server:
        yield server


@pytest.fixture(scope="session")
def lab(tmp_path_factory, lessons):
    with harness.jupyterlab(tmp_path_factory.mktemp("lab"), lessons) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with harness.chromium() as found:
        yield found


@pytest.fixture
def learner_key():
    return new_key()


@pytest.fixture
def learner_home(voila, learner_key, monkeypatch):
    """The folder that this test's Voilà pages keep progress in. The test's own code uses it too."""
    folder = voila.home / "learners" / name_for(learner_key)
    monkeypatch.setenv("HEARTS_TUTOR_HOME", str(folder))
    return folder


@pytest.fixture
def console_errors():
    """The test fails unless this ends empty, so clear it after an error that you meant."""
    errors = []
    yield errors
    assert not errors


@pytest.fixture
def context(browser, console_errors):
    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} ({message.location['url']})")

    with browser.new_context(viewport=DESKTOP, reduced_motion="reduce") as context:
        context.set_default_timeout(harness.PATIENCE * 1000)
        context.on("console", note)
        context.on("weberror", lambda failure: console_errors.append(failure.error.stack))
        yield context
        context.remove_listener("console", note)
        for page in context.pages:
            page.goto("about:blank")  # leaving, unlike being closed, ends a Voilà kernel at once


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def notebook(lessons):
    """notebook("Table(seed=3)") writes a page, a code cell to an argument, and gives its name."""

    def write(*cells, **options):
        name = f"scratch-{uuid.uuid4().hex[:8]}"
        harness.write_notebook(lessons / f"{name}.ipynb", *cells, **options)
        return name

    return write


@pytest.fixture
def visit(voila, context, page, learner_key):
    """visit("practice") opens that page under Voilà, and returns it once its widgets are drawn."""
    context.add_cookies([{"name": COOKIE, "value": learner_key, "url": voila.url}])

    def open_page(name, *, new_tab=False):
        tab = context.new_page() if new_tab else page
        tab.goto(voila.page_url(name))
        harness.wait_for_widgets(tab)
        return tab

    return open_page


@pytest.fixture
def visit_lab(lab, page):
    """visit_lab("practice") opens that notebook in JupyterLab, and runs all its cells."""

    def open_notebook(name):
        harness.open_in_lab(lab, page, name)
        harness.run_all_cells(page)
        return page

    shutil.rmtree(lab.home, ignore_errors=True)
    yield open_notebook
    api, token = page.request, {"token": harness.LAB_TOKEN}
    page.close()
    for session in api.get(f"{lab.url}api/sessions", params=token).json():
        api.delete(f"{lab.url}api/sessions/{session['id']}", params=token)


@pytest.fixture
def check_accessibility():
    """check_accessibility(page) fails on whatever axe-core finds serious or critical."""

    def check(page, within=None):
        violations = Axe().run(page, context=within).response["violations"]
        serious = [
            f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not serious, "\n\n".join(serious)

    return check
