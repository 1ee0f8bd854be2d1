import re

from tools.harness import free_port, running, tutor, wait_until

NGINX = """
daemon off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


def test_the_manuals_nginx_settings_serve_a_class_under_a_prefix(
    tmp_path, pytestconfig, new_learner, practise
):
    manual = (pytestconfig.rootpath / "docs" / "serving.md").read_text()
    location, port = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1], free_port()
    with tutor(tmp_path, "serve", "--prefix", "/hearts/") as server:
        location = location.replace("8866", str(server.port))
        (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, location=location))
        nginx = ["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with running(nginx, port, tmp_path) as proxy:
            ann, bo = new_learner(), new_learner()
            ann.goto(f"{proxy.url}hearts")
            bo.goto(f"{proxy.url}hearts/")
            assert practise(ann) != practise(bo)
            assert ann.url == f"{proxy.url}hearts/voila/render/practice.ipynb"
            ann.close()
            bo.close()
            wait_until(lambda: not server.kernels(), "the kernels to end")
