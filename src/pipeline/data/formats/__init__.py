"""One file for each format of table. Each gives a `Table`, and `data.tables` chooses among them."""
