"""A widget that can give its place to another for a while."""

from .base import HeartsWidget, Snapshot, event


class Host(HeartsWidget):
    guest: HeartsWidget | None = None
    _guest_note = ""

    def invite(self, guest: HeartsWidget, note: str = "") -> None:
        self.dismiss()
        self.guest, self._guest_note = guest, note

    @event
    def dismiss(self) -> None:
        if self.guest:
            self.guest.close()
        self.guest = None

    def guest_snapshot(self) -> Snapshot | None:
        """For host.js."""
        return self.guest and {"id": self.guest.model_id, "note": self._guest_note}

    def close(self) -> None:
        self.dismiss()
        super().close()
