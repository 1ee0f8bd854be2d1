from tools.harness import free_port, running, wait_until

# What repo2docker 2026.12 puts in a Python 3.14 image before it reads binder/.
BINDERS_OWN = [
    "ipykernel==7.4.0",
    "ipywidgets==8.1.9",
    "jupyter_server==2.21.2",
    "jupyterhub==5.5.*",
    "jupyterlab==4.5.11",
    "nbconvert==7.18.0",
    "notebook==7.5.8",
]


def test_binders_steps_land_on_the_lesson(clone, new_environment, tmp_path, new_learner, practise):
    image, port = new_environment(*BINDERS_OWN), free_port()
    image.run("pip", "install", "--quiet", "-r", "binder/requirements.txt", cwd=clone)
    image.run("./binder/postBuild", cwd=clone)
    image.run("pip", "check")
    command = [
        *("jupyter-notebook", "--ip=127.0.0.1", f"--port={port}", "--no-browser", "--allow-root"),
        *("--ServerApp.base_url=/user/abc/", "--IdentityProvider.token=t"),
    ]
    with running(command, port, tmp_path, **image.variables) as server:
        page = new_learner()
        page.goto(f"{server.url}user/abc/?token=t")
        assert "/user/abc/voila/render/index.ipynb" in page.url
        assert len(practise(page)) == 13
        page.close(run_before_unload=True)
        wait_until(lambda: not server.kernels(), "the kernels to end")
