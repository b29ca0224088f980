"""One file for each debiasing method. docs/development.md shows how to add one."""
