"""Values that show as tables."""

from collections.abc import Iterable
from html import escape

from ..game.sheet import ScoreSheet

Row = Iterable[object]


def draw_table(caption: str, head: Row, rows: Iterable[Row], foot: Row = ()) -> str:
    return (
        f'<table class="mathjax_ignore" cellpadding="4"><caption>{escape(caption)}</caption>'
        f"<thead>{_row('th', head)}</thead>"
        f"<tbody>{''.join(_row('td', row) for row in rows)}</tbody>"
        + (f"<tfoot>{_row('th', foot)}</tfoot>" if foot else "")
        + "</table>"
    )


def draw_sheet(sheet: ScoreSheet) -> str:
    *hands, totals = sheet.rows()
    news = f"{sheet.dealer} deals. The pass: {sheet.passing}."
    if sheet.winners:
        news = f"Won by {' and '.join(sheet.winners)}."
    return draw_table(news, ["Hand", *sheet.names], hands, totals)


def _row(tag: str, cells: Row) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"
