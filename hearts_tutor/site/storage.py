"""The usual store, in a folder that the worker copies to and from the browser's own storage."""

from collections.abc import Callable
from typing import Literal

from ..progress import Store

type Trouble = Literal["full", "refused"]

_CAUSES: dict[Trouble, str] = {
    "full": "this browser has no room left for it. Free some space on this device",
    "refused": "this browser does not let the tutor store anything. Allow this site to keep data",
}


class BrowserStore(Store):
    trouble: Trouble | None = None  # why the folder was not copied, the last time

    @property
    def problem(self) -> str | None:
        if not self.trouble:
            return super().problem
        return (
            f"Your progress is not being saved, because {_CAUSES[self.trouble]}, or use Export "
            "progress on the Progress page. Your work is kept until you close or reload this tab."
        )

    def keep_through(self, replace_folder: Callable[[], object]) -> None:
        """Take another tab's store in place of this one, and add what this one never saved."""
        from ..progress.transfer import export_progress, import_progress  # seldom needed

        unsaved = export_progress(self).data
        replace_folder()
        import_progress(self, unsaved)
