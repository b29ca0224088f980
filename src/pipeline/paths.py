"""Where the workflow's own files are: inside the package in a wheel, beside src/ in a clone."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parents[1]
RESOURCES = ROOT / "resources"
DEMO_TEMPLATES = RESOURCES / "demo" / "comments.yaml"
