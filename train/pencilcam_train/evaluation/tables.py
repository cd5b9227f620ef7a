"""Scores as Markdown tables."""

from typing import Any

COLUMNS = {
    "ssim": "SSIM",
    "fsim": "FSIM",
    "ssim_dark": "SSIM, dark",
    "ssim_side": "SSIM, side light",
    "cpu_ms": "CPU ms",
}


def tables(scores: dict[str, dict[str, Any]]) -> str:
    def rows(test: str) -> dict[str, dict]:
        return {name: row[test] for name, row in scores.items() if test in row}

    similarity = {name: {COLUMNS[k]: row[k] for k in COLUMNS if k in row} for name, row in scores.items()}
    every = {
        "cuhk/test": similarity,
        "PCA rank 1, % by dimension": {name: row["rank_1"] for name, row in rows("pca").items()},
        "PCA rank 10, % by dimension": {name: row["rank_10"] for name, row in rows("pca").items()},
        "NLDA, % by dimension": rows("nlda"),
    }
    return "\n\n".join(_table(title, table) for title, table in every.items() if table)


def _table(title: str, rows: dict[str, dict]) -> str:
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    lines = [[title, *columns], *([name, *(row.get(c, "") for c in columns)] for name, row in rows.items())]
    widths = [max(len(str(cell)) for cell in column) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "| " + " | ".join(str(cell).ljust(width) for cell, width in zip(line, widths, strict=True)) + " |"
        for line in lines
    )
