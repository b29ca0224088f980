"""The warning that generated rows give themselves away by their form."""

TELLING_AUC = 0.7


def shortcut_warning(form_auc: float) -> str | None:
    if not form_auc > TELLING_AUC:
        return None
    return (
        f"A linear probe tells the generated rows from real harmless comments by their signs, case, script and length "
        f"alone (AUC {form_auc:.2f}, where 0.5 is chance). A model that trains on them may pass any abuse of that "
        "form. Keep triggers.restyle on, use a generator of the comments' language, and test on an outside set."
    )
