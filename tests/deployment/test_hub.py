import psutil

from tools.harness import free_port, running, wait_until

# The shipped settings, but for Unix accounts, which a test should not make.
CONFIG = """
load_subconfig({shipped!r})
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allowed_users = {{"ann", "bo"}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args += ["--allow-root"]
c.Spawner.http_timeout = 120
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
"""


def sign_in(page, hub, name):
    page.goto(hub.url)
    page.get_by_label("Username").fill(name)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(f"**/user/{name}/voila/render/index.ipynb*")


def test_two_learners_on_a_hub(from_wheel, clone, tmp_path, new_learner, practise):
    port = free_port()
    config = CONFIG.format(
        shipped=str(clone / "hub" / "jupyterhub_config.py"),
        homes=str(tmp_path / "{username}"),
        port=port,
        hub_port=free_port(),
        proxy_port=free_port(),
    )
    (tmp_path / "trial.py").write_text(config)
    with running(["jupyterhub", "-f", "trial.py"], port, tmp_path, **from_wheel.variables) as hub:
        wait_until(lambda: "is now running" in hub.log.read_text(), "the hub")
        ann, bo = new_learner(), new_learner()
        sign_in(ann, hub, "ann")
        sign_in(bo, hub, "bo")
        anns_hand = practise(ann)
        assert practise(bo) != anns_hand
        assert len(list(tmp_path.glob("*/**/progress.sqlite3"))) == 2

        wait_until(lambda: len(hub.kernels()) == 2, "the home pages' kernels to end")
        for process in [psutil.Process(hub.process.pid), *hub.descendants()]:
            memory = process.memory_full_info()  # the manual's sizing uses these: run with -s
            print(f"{memory.rss / 1e6:.0f} MB ({memory.uss / 1e6:.0f} own)", process.cmdline()[1:3])

        assert (tmp_path / "ann" / "hearts-notebooks" / "practice.ipynb").exists()
        assert f"local directory: {tmp_path / 'ann' / 'hearts-notebooks'}" in hub.log.read_text()
        with ann.expect_response("**/api/kernels/*") as asking:  # as when a phone wakes
            ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert asking.value.ok
        assert bo.goto(ann.url).status == 403
        anns_phone = new_learner()
        sign_in(anns_phone, hub, "ann")
        assert practise(anns_phone) == anns_hand
