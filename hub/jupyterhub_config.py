"""JupyterHub for Hearts Tutor: each learner signs in, and lands on a web lesson of their own."""

import sys

c = get_config()  # noqa: F821

# Learners sign in with their accounts on this computer, and must be in this Unix group.
c.PAMAuthenticator.allowed_groups = {"hearts"}

# A proxy in front should add HTTPS, since passwords pass through here.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
# With less patience, the hub's own proxy strands a learner whose server is slow to start.
c.ConfigurableHTTPProxy.command = ["configurable-http-proxy", "--proxy-timeout", "300000"]

# Leave Spawner.disable_user_config off: it fixes Jupyter's search path before ours is added.
c.Spawner.args = ["--ServerApp.jpserver_extensions=hearts_tutor.serving.extension=True"]

# A server that has been idle for an hour is stopped. Progress stays in the learner's home folder.
c.JupyterHub.services = [
    {
        "name": "culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=3600"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "culler",
        "services": ["culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
