"""One record a line."""

import re

import orjson

# JSON allows these raw, but terminals obey the first range and some readers end a line at the rest.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029]")


def json_line(record: object) -> bytes:
    line = orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_SERIALIZE_NUMPY)
    if b"\xc2" in line or b"\xe2\x80" in line or b"\x7f" in line:
        return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", line.decode()).encode()
    return line
