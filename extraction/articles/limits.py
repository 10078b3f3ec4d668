"""How large input may be. Each limit is far above real news; docs/input.md lists them."""

ARTICLE = 2_000_000  # characters of title and text
RECORD = 32_000_000  # characters of one line, row, newswire document or web page
WHOLE_FILE = 256_000_000  # of a file that cannot be streamed: indented JSON, a feed, a workbook
CLUSTER_ARTICLES = 10_000
CLUSTER_CHARACTERS = 50_000_000
EXPANSION = 500  # how many times its size a compressed file may unpack to,
FREE_EXPANSION = 64_000_000  # once it is past this many bytes
