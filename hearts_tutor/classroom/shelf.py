"""The records of one kind in a store, read as structs."""

import msgspec

from ..progress import Store


class Shelf[T: msgspec.Struct]:
    def __init__(self, store: Store, kind: str, struct: type[T]) -> None:
        self._store, self._kind, self._struct = store, kind, struct

    def get(self, id: str) -> T | None:
        saved = self._store.load(f"{self._kind}:{id}")
        return msgspec.convert(saved.state, self._struct) if saved else None

    def all(self) -> dict[str, T]:
        found = self._store.latest(self._kind)
        return {saved.id: msgspec.convert(saved.state, self._struct) for saved in found}

    def put(self, id: str, record: T) -> None:
        self._store.save(f"{self._kind}:{id}", record)

    def change(self, id: str, **fields: object) -> None:
        with self._store.transaction():
            if record := self.get(id):
                self.put(id, msgspec.structs.replace(record, **fields))
