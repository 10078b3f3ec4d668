"""A point for each event that has a located place."""

from functools import partial

from extraction.output.format import Format, Result
from extraction.output.json_lines import to_json
from extraction.output.spreadsheet import Rows


def geojson_format(rows: Rows[Result]) -> Format[Result]:
    return Format(partial(_features, rows), '{"type":"FeatureCollection","features":[\n', ",\n", "\n]}\n")


def _features(rows: Rows[Result], result: Result) -> str:
    features = (
        {
            "type": "Feature",
            "geometry": {"type": "Point", "coordinates": [row["lon"], row["lat"]]},
            "properties": {
                key: value
                for key, value in row.items()
                if value not in (None, "") and key not in ("lat", "lon")
            },
        }
        for row in rows(result)
        if "lat" in row
    )
    return ",\n".join(map(to_json, features))
