"""A round as it is stored. The Practice game is kept in this form, and travels in an export."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ...game import HeartsError
from ...game.codes import deal_from_code, to_code
from .round import Round, Seed


class StoredRound(Struct):
    deal: str
    game: Annotated[str, Meta(min_length=1, max_length=80)]
    number: Annotated[int, Meta(ge=1, lt=10_000)]
    seed: Seed | None
    seeded: bool
    theme: str | None
    open_handed: bool
    replay: bool
    target_reached: bool
    hinted: list[Annotated[int, Meta(ge=0, lt=56)]]
    moon: Literal["others", "shooter"] | None


class StoredGame(Struct):
    """The round in play, and then any game that it has set aside."""

    version: Literal[1]
    rounds: Annotated[list[StoredRound], Meta(min_length=1, max_length=2)]


def write_round(round: Round) -> StoredRound:
    fields = {name: getattr(round, name) for name in StoredRound.__struct_fields__}
    fields.update(deal=to_code(round.deal), hinted=sorted(round.hinted))
    return StoredRound(**fields)


def read_round(stored: StoredRound) -> Round:
    fields = msgspec.structs.asdict(stored)
    fields.update(deal=deal_from_code(stored.deal), hinted=frozenset(stored.hinted))
    return Round(**fields)


def write_game(*rounds: Round | None) -> StoredGame:
    return StoredGame(1, [write_round(round) for round in rounds if round])


def read_game(state: StoredGame | dict[str, Any]) -> list[Round]:
    try:
        return [*map(read_round, msgspec.convert(state, StoredGame).rounds)]
    except (HeartsError, msgspec.ValidationError) as fault:
        raise HeartsError("Your saved game could not be read, so here is a new one.") from fault
