"""What only the static site does. The journeys in the other files run on it too."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from hearts_tutor.progress import Answer, Store
from hearts_tutor.progress.transfer import export_progress, import_progress
from tests.site.advice import differences
from tools.harness import wait_for_widgets

pytestmark = pytest.mark.parametrize("web", ["site"], indirect=True)

STORAGE_FAILS = """(name) => {
  const put = (IDBObjectStore.prototype.realPut ??= IDBObjectStore.prototype.put);
  IDBObjectStore.prototype.put = name ? () => { throw new DOMException("", name) } : put;
}"""
WAITING = "navigator.serviceWorker.getRegistration().then((it) => Boolean(it.waiting))"
LOOK_FOR_AN_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
  while (installing.state === "installing") await new Promise((go) => setTimeout(go, 50));
  return installing.state;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hand(page):
    return page.locator("[data-card]").evaluate_all("all => all.map((each) => each.dataset.card)")


def follow(page, link):
    page.get_by_role("link", name=link, exact=True).first.click()
    wait_for_widgets(page)


def build_of(page):
    return json.loads(page.locator("#built").text_content())["build"]


def pass_the_hint(page):
    button(page, "Hint").click()
    expect(page.locator("[data-hinted]")).to_have_count(3)
    for card in page.locator("[data-hinted]").all():
        card.press("Space")
    button(page, "Pass").click()
    expect(page.locator("[data-received]")).to_have_count(3)


def import_file(page, *exercises):
    store = Store(None)
    for id in exercises:
        store.add_answer(Answer("exercise", id, "ducking", True))
    file = {"name": "a.hearts", "mimeType": "text/plain", "buffer": export_progress(store).data}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text(re.compile("^Added"))).to_be_visible()


def exported(page):
    with page.expect_download() as download:
        button(page, "Export progress").click()
    import_progress(store := Store(None), download.value.path().read_bytes())
    return store.solved()


def kept_offline(page):
    expect(page.get_by_text("works with no network")).to_be_visible()
    page.wait_for_function("navigator.serviceWorker.controller")


def test_cards_show_before_python_and_early_taps_count(site, context, page):
    held = []
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    context.route("**/interpreter-*", lambda route: held.append(route))
    page.goto(f"{site.url}practice.ipynb")  # as Voilà and a link in the prose would have it
    expect(page.locator("[data-card]")).to_have_count(13)
    expect(page.get_by_text("Waking the coach")).to_be_visible()
    dealt = hand(page)
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(13)
    assert (hand(page), page.url) == (dealt, site.page_url("practice"))

    for card in page.locator("[data-card]").all()[:3]:
        card.press("Space")
    button(page, "Pass").click()
    assert page.locator("[data-received]").count() == 0
    held[-1].continue_()
    expect(page.locator("[data-received]")).to_have_count(3)
    assert set(dealt) - set(hand(page)) == set(dealt[:3])

    passed = hand(page)
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(13)
    assert hand(page) == passed


def test_one_visit_is_enough_and_python_starts_once(visit, site, context, page):
    asked, workers = [], []
    context.on("request", lambda request: asked.append(request.url))
    page.on("worker", lambda worker: workers.append(worker))
    kept_offline(visit("index"))
    site.is_reachable = False
    follow(page, "Practice")
    expect(page).to_have_title("Practice · Hearts Tutor")
    pass_the_hint(page)
    passed = hand(page)
    page.go_back()
    expect(page.get_by_text("Your game is waiting")).to_be_visible()
    assert len(workers) == 1

    page.goto(f"{site.url}practice.ipynb")
    wait_for_widgets(page)
    assert hand(page) == passed
    assert [url for url in asked if not url.startswith((site.url, "blob:"))] == []
    app = context.new_cdp_session(page).send("Page.getAppManifest")
    assert (app["errors"], app["manifest"]["scope"]) == ([], site.url)
    assert sum(file.stat().st_size for file in site.folder.rglob("*") if file.is_file()) < 16e6


def test_no_tab_loses_progress_even_when_storage_is_full(visit):
    one, other = visit("progress"), visit("progress", new_tab=True)
    import_file(one, "ducking-1")
    import_file(other, "ducking-2")
    assert exported(one) == {"ducking-1", "ducking-2"}
    expect(one.get_by_text("has not promised to keep it")).to_be_visible()

    warning = one.get_by_text("not being saved, because this browser has no room")
    one.workers[0].evaluate(STORAGE_FAILS, "QuotaExceededError")
    import_file(one, "ducking-3")
    expect(warning).to_be_visible()
    import_file(other, "ducking-4")
    one.workers[0].evaluate(STORAGE_FAILS, None)
    assert exported(one) == exported(other) == {f"ducking-{number}" for number in range(1, 5)}
    expect(warning).to_be_hidden()


def test_it_plays_on_where_storage_is_refused(visit, site, context):
    (worker,) = site.folder.glob("assets/worker-*")
    refusal = b"IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
    worker.write_bytes(refusal + worker.read_bytes())
    context.add_init_script("Storage.prototype.getItem = Storage.prototype.setItem = null")
    page = visit("practice")
    pass_the_hint(page)
    expect(page.get_by_text("does not let the tutor store anything")).to_be_visible()


def test_a_new_build_comes_whole_and_not_in_mid_hand(visit, site, tmp_path):
    kept_offline(page := visit("index"))
    follow(page, "Practice")
    old, dealt = build_of(page), hand(page)
    newer = shutil.copytree(site.folder, tmp_path / "newer")
    for file in [*newer.glob("*.html"), newer / "service-worker.js"]:
        file.write_bytes(file.read_bytes().replace(old.encode(), b"the-newer-build"))

    for name in ("service-worker.js", "index.html"):
        shutil.copy(newer / name, site.folder)
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"
    site.folder = newer
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    page.reload()
    wait_for_widgets(page)
    assert (build_of(page), page.evaluate(WAITING)) == (old, True)

    with page.expect_event("load"):
        page.get_by_role("link", name="Hearts Tutor").click()
    follow(page, "Practice")
    assert (build_of(page), hand(page)) == ("the-newer-build", dealt)


def test_a_failed_download_says_so(site, context, page, console_errors):
    context.route("**/libraries-*", lambda route: route.abort())
    page.goto(site.url)
    expect(page.get_by_role("alert").first).to_contain_text("could not be loaded")
    console_errors.clear()


def test_the_same_hints_and_any_standard_module(site, page, notebook):
    def address_of(cell):
        name = notebook("import numpy.fft, shlex\nshlex.quote(str(numpy.fft.fft([1])))\n" + cell)
        site.add(name)
        return site.page_url(name)

    assert differences(page, address_of, positions=120) == []
