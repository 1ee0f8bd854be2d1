"""A score sheet as a table."""

from collections.abc import Iterable
from html import escape

from ..game.sheet import ScoreSheet


def draw_sheet(sheet: ScoreSheet) -> str:
    *hands, totals = sheet.rows()
    news = f"{sheet.dealer} deals. The pass: {sheet.passing}."
    if sheet.winners:
        news = f"Won by {' and '.join(sheet.winners)}."
    return (
        f'<table class="mathjax_ignore"><caption>{escape(news)}</caption>'
        f"<thead>{_row('th', ['Hand', *sheet.names])}</thead>"
        f"<tbody>{''.join(_row('td', hand) for hand in hands)}</tbody>"
        f"<tfoot>{_row('th', totals)}</tfoot></table>"
    )


def _row(tag: str, cells: Iterable[object]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"
