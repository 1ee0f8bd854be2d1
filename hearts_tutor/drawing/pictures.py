"""How values draw themselves in a notebook.

Each picture is one image, because JupyterLab strips inline SVG from an untrusted notebook.
"""

from collections.abc import Iterable, Sequence
from html import escape
from urllib.parse import quote

from ..game import NAMES, Card, Deal, Trick, View
from .art import INKS, definitions

WIDTH = 440
_PLATES = ((220, 252), (62, 128), (220, 28), (378, 128))
_TRICK = ((194, 148), (136, 100), (194, 56), (252, 100))


def draw_cards(cards: Iterable[Card]) -> str:
    row = list(cards)
    if not row:
        return "<p>No cards.</p>"
    step = 70 if len(row) <= 5 else 28
    lines = [row[start : start + 13] for start in range(0, len(row), 13)]
    body = "".join(_fan(line, 0, 96 * place, 0.64, step) for place, line in enumerate(lines))
    return _image(body, 64 + step * (len(lines[0]) - 1), 96 * len(lines) - 6, _spoken(row))


def draw_view(view: View) -> str:
    body = "".join(_plate(view, seat, NAMES[seat]) for seat in range(4))
    body += "".join(_card(card, *_TRICK[seat], 0.54) for seat, card in view.trick)
    said = [f"{NAMES[seat]} played the {card.name}." for seat, card in view.trick]
    if not view.trick:
        caption = _caption(view, NAMES)
        body += _text(caption, 220, 140, 17)
        said.append(f"{caption}.")
    if view.play:
        body += _text(f"Trick {min(len(view.tricks) + 1, 13)}", 16, 26, 13, "start")
        broken = "Hearts broken" if view.hearts_broken else "Hearts not broken"
        body += _text(broken, WIDTH - 16, 26, 13, "end")
    step = min(46, 348 / max(len(view.hand) - 1, 1))
    body += _fan(view.hand, (WIDTH - 68 - step * (len(view.hand) - 1)) / 2, 284, 0.68, step)
    said.append(f"Your hand: {_spoken(view.hand)}.")
    return _image(_felt(392) + body, WIDTH, 392, " ".join(said), zoom=1.15)


def draw_deal(deal: Deal) -> str:
    view = deal.view(0)
    body, said = "", []
    for seat, hand in enumerate(deal.hands):
        top = 14 + 82 * seat
        body += _text(NAMES[seat], 14, top + 32, 16, "start")
        body += _text(_points(view.points[seat]), 14, top + 50, 12, "start")
        body += _fan(hand, 80, top, 0.52, 24.5)
        said.append(f"{NAMES[seat]}: {_spoken(hand)}.")
    height = 346
    if view.trick:
        body += _trick_row(view.trick, NAMES, height)
        said.append(f"On the table: {_spoken(view.trick.cards)}.")
        height += 104
    return _image(_felt(height) + body, WIDTH, height, " ".join(said), zoom=1.15)


def _trick_row(trick: Trick, names: Sequence[str], top: int) -> str:
    row = _text("Played", 14, top + 40, 16, "start") + _fan(trick.cards, 80, top, 0.52, 70)
    for place, (seat, _) in enumerate(trick):
        row += _text(names[seat], 106 + 70 * place, top + 90, 13)
    return row


def _caption(view: View, names: Sequence[str]) -> str:
    if view.phase == "passing":
        return f"Pass to {names[view.receiver]}" if view.receiver else "The pass"
    if view.phase == "over":
        return "The hand is over"
    return f"{names[view.trick.turn]} to lead"


def _plate(view: View, seat: int, name: str) -> str:
    x, y = _PLATES[seat]
    edge = ' stroke="#f3c75e" stroke-width="2"' if view.play and view.trick.turn == seat else ""
    score = f" · game {view.totals[seat]}" if any(view.totals) else ""
    return (
        f'<rect x="{x - 55}" y="{y - 20}" width="110" height="42" rx="12" fill="#0c3526"{edge}/>'
        + _text(name, x, y - 2, 15)
        + _text(_points(view.points[seat]) + score, x, y + 14, 11 if score else 13)
    )


def _points(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def _felt(height: int) -> str:
    return (
        '<radialGradient id="felt" r=".75"><stop stop-color="#23805a"/>'
        '<stop offset="1" stop-color="#124a35"/></radialGradient>'
        f'<rect width="{WIDTH}" height="{height}" rx="18" fill="url(#felt)"/>'
    )


def _text(text: str, x: int, y: int, size: int, anchor: str = "middle") -> str:
    style = f'font-size="{size}" text-anchor="{anchor}" fill="#fff"'
    return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'


def _card(card: Card, x: float, y: float, scale: float) -> str:
    place = f"translate({x:.1f} {y:.1f})scale({scale})"
    return f'<use href="#ht-{card.code}" color="{INKS[card.code[1]]}" transform="{place}"/>'


def _fan(cards: Iterable[Card], x: float, y: float, scale: float, step: float) -> str:
    return "".join(_card(card, x + step * place, y, scale) for place, card in enumerate(cards))


def _spoken(cards: Iterable[Card]) -> str:
    return ", ".join(card.name for card in cards) or "no cards"


def _image(body: str, width: int, height: int, description: str, zoom: float = 1) -> str:
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'font-family="Arial,sans-serif">{definitions(body)}{body}</svg>'
    )
    source = quote(picture.replace('"', "'"), safe=" '=/:,()")
    return (
        f'<img alt="{escape(description)}" width="{width * zoom:.0f}" style="max-width:100%" '
        f'src="data:image/svg+xml,{source}">'
    )
