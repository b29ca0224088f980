from pipeline.data.store import Identities, read_cohort, write_cohort

__all__ = ["Identities", "read_cohort", "write_cohort"]
