"""What each `evenhand` command does; `pipeline.cli` only parses arguments."""
