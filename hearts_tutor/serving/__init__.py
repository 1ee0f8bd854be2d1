"""The servers: Voilà for one learner or a class, and JupyterLab."""
