"""One Voilà, one JupyterLab and one Chromium serve every test. Each test is a new learner.

A test marked `journey` runs twice: under Voilà, and on the static site.
"""

import json
import shutil
import uuid

import pytest
from axe_playwright_python.sync_playwright import Axe
from filelock import FileLock
from playwright.sync_api import expect

from hearts_tutor.serving.notebooks import NOTEBOOKS
from hearts_tutor.serving.requests.learners import COOKIE, name_for, new_key
from hearts_tutor.serving.requests.lessons import Lessons
from tools import harness
from tools.site.builder import build, write_page
from tools.site.hosting import hosting
from tools.site.notebook import Notebook

expect.set_options(timeout=harness.PATIENCE * 1000 / 2)
DESKTOP = {"width": 1280, "height": 900}


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("journey"):
        metafunc.parametrize("web", ["voila", "site"], indirect=True)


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
def built_site(tmp_path_factory, worker_id):
    """Its folder, and what its pages share. Of several pytest workers, only one builds it."""
    own = tmp_path_factory.getbasetemp()
    common = own if worker_id == "master" else own.parent
    with FileLock(common / "site.lock"):
        if not (common / "site.json").exists():
            (common / "site.json").write_text(json.dumps(build(common / "site")))
    return common / "site", json.loads((common / "site.json").read_text())


@pytest.fixture
def site(built_site, lessons, tmp_path):
    """A copy of the static site, on a plain host under a prefix. It has scratch notebooks too."""
    folder, shared = built_site
    with hosting(shutil.copytree(folder, tmp_path / "site")) as host:
        host.add = lambda name: write_page(
            host.folder, Notebook(f"{name}.ipynb", Lessons(root_dir=str(lessons))), shared
        )
        yield host


@pytest.fixture(autouse=True)
def web(request):
    """The name of the fixture that `visit` opens pages on."""
    return getattr(request, "param", "voila")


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
def visit(request, web, context, page, learner_key):
    """visit("practice") opens that page on the web, and returns it once its widgets are drawn."""
    server = request.getfixturevalue(web)
    context.add_cookies([{"name": COOKIE, "value": learner_key, "url": server.url}])

    def open_page(name, *, new_tab=False):
        if web == "site" and name.startswith("scratch-"):
            server.add(name.partition("?")[0])
        tab = context.new_page() if new_tab else page
        tab.goto(server.page_url(name))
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
