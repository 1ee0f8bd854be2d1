"""A whole hand in the two engines that Playwright does not drive here."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.harness import PATIENCE, tutor

NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...words) => errors.push(words.join(" "));
"""
# WebKit's driver cannot work out a control's name.
USABLE_CONTROL = """
return [...document.querySelectorAll("a, button")].find((it) =>
  (it.getAttribute("aria-label") ?? it.innerText).trim() === arguments[0]
  && it.offsetHeight && !it.matches(":disabled, [aria-disabled=true], [inert] *"));
"""
# Cards overlap, so the middle of one may lie under the next.
UNCOVERED_POINT = """
const card = arguments[0];
card.scrollIntoView({ block: "nearest" });
const box = card.getBoundingClientRect();
const point = [Math.round(box.left + 9), Math.round(box.top + box.height / 3)];
return card.contains(document.elementFromPoint(...point)) ? point : null;
"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"Install {names[0]}: see docs/contributing.md."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Learner:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder
        moving = [StaleElementReferenceException, ElementClickInterceptedException]
        self.waiting = WebDriverWait(driver, PATIENCE, 0.1, moving)

    def until(self, condition):
        try:
            return self.waiting.until(lambda _: condition())
        except TimeoutException:
            self.driver.save_screenshot(self.folder / "stuck.png")
            raise

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def control(self, name):
        return self.driver.execute_script(USABLE_CONTROL, name)

    def press(self, name):
        self.until(lambda: (control := self.control(name)) and control.click() is None)

    def tap(self, card):
        point = self.until(lambda: self.driver.execute_script(UNCOVERED_POINT, card))
        pointer = webdriver.ActionChains(self.driver, duration=0)
        pointer.w3c_actions.pointer_action.move_to_location(*point).click()
        pointer.perform()

    def follow_the_hint(self):
        self.press("Hint")
        hinted = self.until(lambda: self.all("[data-hinted]"))
        codes = [card.get_attribute("data-card") for card in hinted]
        for card in hinted if len(hinted) == 3 else hinted * 2:  # a second tap plays a card
            self.tap(card)
        if len(hinted) == 3:
            self.press("Pass")
        self.until(lambda: not self.all(f'[data-card="{codes[0]}"]'))
        return codes


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_whole_hand(engine, tmp_path):
    with tutor(tmp_path) as server, engine() as driver:
        learner = Learner(driver, tmp_path)
        driver.set_window_size(1100, 900)
        driver.get(server.url)
        learner.press("Practice")
        learner.until(lambda: len(learner.all("[data-card]")) == 13)
        driver.execute_script(NOTE_ERRORS)
        assert len(learner.follow_the_hint()) == 3
        driver.save_screenshot(tmp_path / "table.png")

        while learner.until(lambda: learner.control("Hint") or learner.control("Next hand")):
            if learner.control("Next hand"):
                break
            learner.follow_the_hint()
        assert not learner.all("[data-card]")
        driver.save_screenshot(tmp_path / "scores.png")
        learner.press("Next hand")
        learner.until(lambda: len(learner.all("[data-card]")) == 13)
        assert driver.execute_script("return errors") == []
