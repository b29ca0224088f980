"""Input past these sizes is refused at once. docs/reference.md states them."""

MAX_ROW_CHARACTERS = 1_000_000
MAX_COLUMNS = 2_000
MAX_UNPACKED_BYTES = 20 * 10**9
MAX_IDENTITIES = 12
MAX_GROUPS = 64
